# 톱니바퀴 (골5)
# 1. 입력 2. 맞닿은 곳 확인 3. 돌리기
topni = []
for i in range(4):
    topni.append(input())
K = int(input())
cmd = []
for i in range(K):
    cmd.append(list(map(int, input().split())))


def turn(s, d):
    if d == 1:
        s = s[-1] + s[:-1]
    else:
        s = s[1:] + s[0]
    print("돌린후", s)


for n, d in cmd:
    n = n - 1
    todo = [(n, d)]
    dd = d
    for i in range(n, 3):
        if topni[i][2] == topni[i+1][6]:
            break
        dd = dd * -1
        todo.append((i+1, dd))
    dd = d
    for i in range(n, 0):
        if topni[i][6] == topni[i-1][2]:
            break
        dd = dd * -1
        todo.append((i-1, dd))
    for x, y in todo:
        turn(topni[x], y)
    print(topni)  # 왜 그대로지??

ans = 0
for i in range(4):
    if topni[i][0] == '1':
        ans += 2 ^ i
print(ans)
