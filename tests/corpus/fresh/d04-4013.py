import sys
sys.stdin = open('sample_input.txt', 'r')

from collections import deque


def bfs(s, d):
    q = deque([(s, d)])
    visited[s] = 1
    spin = []
    while q:
        c, cd = q.popleft()
        spin.append((c, cd))
        for dx, me, you in ((1, 2, 6), (-1, 6, 2)):
            nx = c + dx
            if 0 <= nx < 4 and not visited[nx]:
                if jaseok[c][me] != jaseok[nx][you]:   # 자성이 다르면
                    visited[nx] = 1
                    q.append((nx, -cd))
    return spin


T = int(input())
for tc in range(T):
    K = int(input())
    jaseok = [deque(map(int, input().split())) for _ in range(4)]
    visited = [0] * 4
    for _ in range(K):
        num, direc = map(int, input().split())
        for i, j in bfs(num - 1, direc):
            jaseok[i].rotate(j)

    res = 0
    for i in range(4):
        if jaseok[i][0]:
            res += 2 ** i
    print('#{} {}'.format(tc, res))
