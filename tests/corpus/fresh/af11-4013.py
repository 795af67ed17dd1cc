def check(m, s, d):
    plan = [0, 0, 0, 0]
    plan[s] = d
    for _ in range(3):  # 세 번 훑으면 끝까지 감
        for i in range(3):
            if m[i][2] != m[i+1][6]:
                if plan[i] and not plan[i+1]:
                    plan[i+1] = -plan[i]
                elif plan[i+1] and not plan[i]:
                    plan[i] = -plan[i+1]
    return plan

for tc in range(int(input())):
    k = int(input())
    m = [list(input().strip()) for _ in range(4)]
    for _ in range(k):
        s, d = map(int, input().split())
        for mag, p in zip(m, check(m, s, d)):
            if p == 1:
                mag[:] = [mag[-1], *mag[:-1]]
            if p == -1:
                mag[:] = [*mag[1:], mag[0]]
    total = int(m[0][0]) + int(m[1][0])*2 + int(m[2][0])*4 + int(m[3][0])*8
print("#{} {}".format(tc + 1, total))
