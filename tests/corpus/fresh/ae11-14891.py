import sys

data = sys.stdin.read().split()
saw = [list(x) for x in data[:4]]
K = int(data[4])
rest = list(map(int, data[5:]))

# 스택 dfs (재귀 아직 어려움)
dx = [1, -1]
mine = [2, 6]
yours = [6, 2]

for q in range(K):
    st = [rest[2 * q] - 1]
    chk = [0] * 4
    chk[st[0]] = rest[2 * q + 1]
    while st:
        x = st.pop()
        for z in range(2):
            nx = x + dx[z]
            if nx < 4 and chk[nx] == 0:
                if saw[x][mine[z]] != saw[nx][yours[z]]:
                    chk[nx] = -chk[x]
                    st.append(nx)
    for i, c in enumerate(chk):
        saw[i] = [saw[i][(j - c) % 8] for j in range(8)]

hap = 0
w = 1
for s in saw:
    hap += w * int(s[0])
    w *= 2
print(hap)
