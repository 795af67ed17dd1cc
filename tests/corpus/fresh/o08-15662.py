# 톱니바퀴(2) - 저번주에 푼 14891 코드 재활용
from collections import deque

def bfs(start, direction):
    q = deque([(start, direction)])
    rot = {start: direction}
    while q:
        now, d = q.popleft()
        for nxt, me, you in ((now-1, 6, 2), (now+1, 2, 6)):
            if 0 <= nxt < 4 and nxt not in rot:
                if board[now][me] != board[nxt][you]:
                    rot[nxt] = -d
                    q.append((nxt, -d))
    return rot


N, S = '1', '0'
T = int(input())
board = [deque(input().strip()) for _ in range(T)]
for _ in range(int(input())):
    x, y = map(int, input().split())
    for key, val in bfs(x-1, y).items():
        board[key].rotate(val)

# score = 0
# for i in range(4):
#     if board[i][0] == S: score += 2**i
print([b[0] for b in board].count(S))  # 12시가 S극인 개수
