from collections import deque

def left(n, d):
    if n < 0:
        return
    if g[n][2] != g[n+1][6]:
        left(n-1, d)
        g[n].rotate(d)

def right(n, d):
    if n > 3:
        return
    if g[n][6] != g[n-1][2]:
        right(n+1, -d)
        g[n].rotate(d)

g = []
for i in range(4):
    g.append(deque(map(int, input())))

K = int(input())
for i in range(K):
    num, dir = map(int, input().split())
    num = num - 1
    g[num].rotate(dir)  # 1이면 시계 -1이면 반시계
    left(num-1, -dir)
    right(num+1, -dir)

print(g)
answer = 0
for i in range(4):
    if g[i][0] == 1:   # S극
        answer += 2^i
print(answer)
