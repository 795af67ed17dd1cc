from collections import deque

t1 = deque(map(int, input()))
t2 = deque(map(int, input()))
t3 = deque(map(int, input()))
t4 = deque(map(int, input()))
tt = [0, t1, t2, t3, t4]
K = int(input())

for kk in range(K):
    N, D = map(int, input().split())
    turnlist = [[N, D]]

    # 왼쪽으로 가면서
    l = N
    while l > 1:
        if tt[l][6] != tt[l - 1][2]:
            D = D * (-1)
            turnlist.append([l - 1, D])
            l -= 1

    # 오른쪽으로 가면서
    r = N
    while r < 4:
        if tt[r][2] != tt[r + 1][6]:
            D = D * (-1)
            turnlist.append([r + 1, D])
            r += 1
        else:
            break

    for x in turnlist:
        tt[x[0]].rotate(x[1])

ans = 0
if t1[0] == 1:
    ans += 1
elif t2[0] == 1:
    ans += 2
elif t3[0] == 1:
    ans += 4
elif t4[0] == 1:
    ans += 8
print(ans)

# 왜 안되지 내일 다시
