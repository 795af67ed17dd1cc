G = [[]]
for _ in range(4):
    G.append([int(x) for x in input()])

def rot(g, c):
    if c == 1:   # 시계방향
        tmp = g[0]
        del g[0]
        g.append(tmp)
    else:
        tmp = g[7]
        del g[7]
        g.insert(0, tmp)

K = int(input())
for _ in range(K):
    N, C = map(int, input().split())
    plus = [N]    # C방향으로 도는애들
    minus = []    # 반대로 도는애들

    L = N
    while L > 1 and G[L][6] != G[L-1][2]:
        (minus if L in plus else plus).append(L-1)
        L -= 1

    R = N
    while R < 4:
        if G[R][2] != G[R+1][6]:
            (minus if R in plus else plus).append(R+1)
            R += 1

    for x in plus: rot(G[x], C)
    for x in minus: rot(G[x], -C)

# S = 0
# for i in range(1,5):
#     S += G[i][0]
print(G[1][0] + 2*G[2][0] + 4*G[3][0] + 8*G[4][0])
