g = [list(input()) for _ in range(4)]
k = int(input())
order = [list(map(int, input().split())) for _ in range(k)]

def dol(x, d):
    if d == 1:
        g[x] = [g[x][-1]] + g[x][:-1]
    else:
        g[x] = g[x][1:] + [g[x][0]]

for n, d in order:
    n -= 1
    st = [(n, d)]
    # 왼쪽으로 전파
    l, ld = n, d
    while l > 0:
        if g[l][6] != g[l-1][2]:
            ld = -ld
            st.append((l-1, ld))
            l -= 1
        else:
            break
    # 오른쪽으로 전파
    r, rd = n, d
    while r < 3:
        if g[r][2] != g[r+1][6]:
            rd = -rd
            st.append((r+1, rd))
            r += 1
    #print("st", st)
    while st:
        dol(*st.pop())

res = ''
for i in range(4):
    res += g[i][0]
print(int(res, 2))  # 2진수로 한번에
