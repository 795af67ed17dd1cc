# import sys
# sys.stdin = open('sample_input.txt')
from collections import deque

def bfs(s, d):
    q = deque([(s, d)])
    visited[s] = 1
    while q:
        now, nd = q.popleft()
        lst.append((now, nd))
        for nxt in (now-1, now+1):
            if 0 <= nxt < 4 and not visited[nxt]:
                if mag[now][2] != mag[nxt][6]:    # 극이 다르면
                    visited[nxt] = 1
                    q.append((nxt, -d))

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [deque(map(int, input().split())) for _ in range(4)]
    visited = [0] * 4
    for _ in range(K):
        s, d = map(int, input().split())
        lst = []
        bfs(s-1, d)
        for x, y in lst:
            mag[x].rotate(y)

    ans = mag[0][0] + mag[1][0]*2 + mag[2][0]*4 + mag[3][0]*8
    print(f'#{tc} {ans}')
