import sys
sys.stdin = open('sample_input (3).txt', 'r')
from collections import deque


def bfs(s, d):
    q = deque([(s, d)])
    v = [0] * 4
    v[s] = d
    while q:
        c, cd = q.popleft()
        for dx, me, you in ((1, 2, 6), (-1, 6, 2)):
            nx = c + dx
            # 범위내, 미방문, 자성 다름
            if 0 <= nx < 4 and v[nx] == 0 and mag[c][me] != mag[nx][you]:
                v[nx] = -cd
                q.append((nx, -cd))
    return v


mag = []
T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    for _ in range(4):
        mag.append(deque(map(int, input().split())))

    for _ in range(K):
        s, d = map(int, input().split())
        res = bfs(s - 1, d)
        for i in range(4):
            mag[i].rotate(res[i])

    ans = 0
    for i in range(4):
        ans += mag[i][0] * (1 << i)
    print('#{} {}'.format(tc, ans))
