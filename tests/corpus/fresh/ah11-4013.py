# import sys
# sys.stdin = open('sample_input.txt')
from collections import deque

def bfs(start, d):
    q = deque([(start, d)])
    seen = {start}
    while q:
        now, d = q.popleft()
        mag[now].rotate(d)
        for nxt, me, you in ((now-1, 6, 2), (now+1, 2, 6)):
            if 0 <= nxt < 4 and nxt not in seen:
                if mag[now][me] != mag[nxt][you]:  # 자성 다르면
                    seen.add(nxt)
                    q.append((nxt, -d))

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [deque(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        a, b = map(int, input().split())
        bfs(a-1, b)
    result = 0
    for i, m in enumerate(mag):
        result += m[0] * 2**i
    print(f'#{tc} {result}')
