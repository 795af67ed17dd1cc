# import sys
# sys.stdin = open("sample_input.txt", "r")
from collections import deque

def bfs(start, d):
    q = deque([(start, d)])
    방문 = [start]
    while q:
        now, d = q.popleft()
        mag[now].rotate(d)   # 1이면 시계방향. deque 최고
        # 왼쪽 자석
        if now-1 >= 0 and now-1 not in 방문:
            if mag[now][6] != mag[now-1][2]:
                방문.append(now-1)
                q.append((now-1, d*-1))
        # 오른쪽 자석
        if now+1 < 4 and now+1 not in 방문:
            if mag[now][2] != mag[now+1][6]:
                방문.append(now+1)
                q.append((now+1, d*-1))

T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    mag = [deque(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        x, y = map(int, input().split())
        bfs(x-1, y)
    ans = 0
    for i, p in enumerate([1, 2, 4, 8]):
        ans += mag[i][0] * p
    print("#", test_case, ans)
