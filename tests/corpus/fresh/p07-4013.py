# import sys
# sys.stdin = open('sample_input.txt')
from collections import deque


def bfs(start, d):
    visited = [0] * 4
    visited[start] = 1
    q = deque([(start, d)])
    todo = []
    while q:
        now, nd = q.popleft()
        todo.append((now, nd))
        for dx in (-1, 1):
            nx = now + dx
            if 0 <= nx < 4 and not visited[nx]:
                # 왼쪽이면 내 6번, 오른쪽이면 내 2번
                if dx == -1 and arr[now][6] == arr[nx][2]:
                    continue
                if dx == 1 and arr[now][2] == arr[nx][6]:
                    continue
                visited[nx] = 1
                q.append((nx, -d))
    return todo


T = int(input())
for tc in range(T):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]   # 자석 정보
    for _ in range(K):
        a, b = map(int, input().split())
        for idx, dr in bfs(a - 1, b):
            if dr == 1:
                arr[idx] = [arr[idx][-1]] + arr[idx][:-1]
            else:
                arr[idx] = arr[idx][1:] + [arr[idx][0]]
        # print(arr)

    ans = arr[0][0] + arr[1][0] * 2 + arr[2][0] * 4 + arr[3][0] * 8
    print('#{} {}'.format(tc, ans))
