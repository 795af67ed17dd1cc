# 4013. [모의 SW 역량테스트] 특이한 자석
from collections import deque


def bfs(s, d):
    q = deque()
    q.append((s, d))
    visited[s] = 1
    while q:
        now, bang = q.popleft()
        for dx, me, you in ((-1, 6, 2), (1, 2, 6)):  # 좌 우
            nx = now + dx
            if 0 <= nx < 4 and not visited[nx]:
                if jasuk[now][me] != jasuk[nx][you]:
                    visited[nx] = 1
                    q.append((nx, -bang))
        jasuk[now].rotate(bang)


T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    K = int(input())
    jasuk = [deque(map(int, input().split())) for _ in range(4)]
    visited = [0] * 4
    for _ in range(K):
        a, b = map(int, input().split())
        bfs(a - 1, b)
        # for row in jasuk:
        #     print(*row)

    result = 0
    for i in range(4):
        if jasuk[i][0]:  # S극
            result += i ** 2
    print(f'#{test_case} {result}')
