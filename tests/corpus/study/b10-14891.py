def cw(s):
    return s[-1] + s[:-1]
def ccw(s):
    return s[1:] + s[0]

wheel = []
for i in range(4):
    wheel.append(input())

for _ in range(int(input())):
    n, d = map(int,input().split())
    n = n-1
    before = wheel # 돌리기 전
    wheel[n] = cw(wheel[n]) if d == 1 else ccw(wheel[n])

    dd = d
    for i in range(n+1,4):
        if before[i-1][2] == before[i][6]:
            break
        dd *= -1
        wheel[i] = cw(wheel[i]) if dd == 1 else ccw(wheel[i])
    dd = d
    for i in range(n-1,-1,-1):
        if before[i+1][6] == before[i][2]:
            break
        dd *= -1
        wheel[i] = cw(wheel[i]) if dd == 1 else ccw(wheel[i])
    # print(wheel)

print(int(wheel[0][0]) + int(wheel[1][0])*2 + int(wheel[2][0])*4 + int(wheel[3][0])*8)
