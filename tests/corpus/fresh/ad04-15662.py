from collections import deque
import sys
input = sys.stdin.readline

# 톱니바퀴(2) - bfs 연습
T = int(input())
wheel = [deque(map(int, input().strip())) for _ in range(T)]
K = int(input())
visit = [False] * T

def bfs(s, d):
    q = deque()
    q.append((s, d))
    visit[s] = True
    dolli = []
    while q:
        x, dd = q.popleft()
        dolli.append((x, dd))
        if x - 1 >= 0 and not visit[x-1]:
            if wheel[x-1][2] != wheel[x][6]:
                visit[x-1] = True
                q.append((x-1, -dd))
        if x + 1 < 4 and not visit[x+1]:
            if wheel[x+1][6] != wheel[x][2]:
                visit[x+1] = True
                q.append((x+1, -dd))
    return dolli

for i in range(K):
    a, b = map(int, input().split())
    for x, d in bfs(a-1, b):
        wheel[x].rotate(d)

cnt = 0
for w in wheel:
    # print(w)
    if w[0] == 1:
        cnt += 1
print(cnt)
