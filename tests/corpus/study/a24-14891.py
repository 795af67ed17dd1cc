def dol(s, d):
    if d == 1:
        return s[1:] + s[0]
    else:
        return s[-1] + s[:-1]

saw = [''] + [input() for _ in range(4)]
k = int(input())

# ns[i] : i번이랑 i+1번 극이 다른지
ns = [False] + [saw[i][2] != saw[i+1][6] for i in range(1, 4)] + [False]

while k > 0:
    k -= 1
    x, y = map(int, input().split())
    saw[x] = dol(saw[x], y)

    p, q = x, y
    while ns[p]:
        p += 1
        q *= -1
        saw[p] = dol(saw[p], q)

    p, q = x, y
    while ns[p-1]:
        p -= 1
        q *= -1
        saw[p] = dol(saw[p], q)

# score = 0
# for i in range(1, 5):
#     score += int(saw[i][0]) * 2**(i-1)
print(int(saw[4][0] + saw[3][0] + saw[2][0] + saw[1][0], 2))
