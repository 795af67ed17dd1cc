# 톱니바퀴
# N극 0, S극 1
topni = {}
for i in range(1, 5):
    topni[i] = list(input())

def clock(n):
    x = topni[n].pop()
    topni[n] = [x] + topni[n]

def anticlock(n):
    x = topni[n].pop()
    topni[n] = topni[n] + [x]

K = int(input())
cmd = [list(map(int, input().split())) for _ in range(K)]

for num, way in cmd:
    plan = {num: way}
    now = num
    while now <= 4:
        if topni[now][2] == topni[now + 1][6]:
            break
        way = -way
        now += 1
        plan[now] = way
    now = num
    while now > 1:
        if topni[now][6] == topni[now - 1][2]:
            break
        way = -way
        now -= 1
        plan[now] = way
    # print(plan)
    for key in plan:
        if plan[key] == 1:
            clock(key)
        else:
            anticlock(key)

jumsu = {1: 1, 2: 2, 3: 4, 4: 8}
ans = 0
for key in topni:
    if topni[key][0] == 1:
        ans += jumsu[key]
print(ans)
