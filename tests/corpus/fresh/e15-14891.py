wheel = [list(input()) for i in range(4)]
k = int(input())
cmd = [list(map(int, input().split())) for i in range(k)]

def move(n, d):
    if d == 1:   # 시계방향
        wheel[n].insert(0, wheel[n].pop())
    else:        # 반시계방향
        wheel[n].append(wheel[n].pop(0))

for n, d in cmd:
    n = n - 1
    before = wheel[:]
    move(n, d)
    i = n
    while i > 0 and before[i][6] != before[i-1][2]:
        d = -d
        i -= 1
        move(i, d)
    i = n
    while i < 3 and before[i][2] != before[i+1][6]:
        d = -d
        i += 1
        move(i, d)

jumsu = 0
if wheel[0][0] == '1': jumsu += 1
if wheel[1][0] == '1': jumsu += 2
if wheel[2][0] == '1': jumsu += 4
if wheel[3][0] == '1': jumsu += 8
print(jumsu)
