import sys

S = [sys.stdin.readline().strip() for _ in range(4)]
K = int(sys.stdin.readline())

for _ in range(K):
    N, D = map(int, sys.stdin.readline().split())
    R = [0, 0, 0, 0]
    R[N-1] = D

    lt = N - 2
    rt = N
    while lt >= 0:
        if S[lt][2] != S[lt+1][6]:
            R[lt] = R[lt+1] * -1
            lt -= 1
    while rt <= 3:
        if S[rt][6] != S[rt-1][2]:
            R[rt] = R[rt-1] * -1
            rt += 1
        else:
            break

    for i in range(4):
        if R[i] == 1:
            S[i] = S[i][-1] + S[i][0:7]
        if R[i] == -1:
            S[i] = S[i][1:8] + S[i][0]

hap = 0
for i in range(4):
    if S[i][0] == "1":
        hap += (i+1) * 2
print(hap)
