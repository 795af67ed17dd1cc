T = int(input())
tob = [list(map(int, input())) for _ in range(T)]
p = [0] * T   # 12시 방향 인덱스

K = int(input())
while K:
    K -= 1
    x, d = map(int, input().split())
    x -= 1
    link = [tob[i][(p[i]+2) % 8] ^ tob[i+1][(p[i+1]+6) % 8] for i in range(T-1)]
    s, e = x, x
    while s > 0 and link[s-1]: s -= 1
    while e < T-1 and link[e]: e += 1
    for i in range(s, e+1):
        if i % 2 == 0:
            p[i] = (p[i] - d) % 8
        else:
            p[i] = (p[i] + d) % 8

gaesu = 0
for i in range(T):
    gaesu += tob[i][0]
print(gaesu)
