import sys
sys.stdin = open("input.txt", "r")

'''
1. 돌리기 전 상태를 복사해둔다
2. 큐에 넣고 양옆으로 퍼뜨린다 (bfs)
3. 12시 방향 확인
'''
board = [list(map(int, input())) for _ in range(4)]
dx = [-1, 1]

def bfs(s, d):
    before = board[:]
    visited = [0] * 4
    visited[s] = 1
    q = [(s, d)]
    while q:
        x, d = q.pop(0)
        if d == 1:
            tmp = board[x].pop()
            board[x].insert(0, tmp)
        else:
            tmp = board[x].pop(0)
            board[x].append(tmp)
        for i in range(2):
            nx = x + dx[i]
            if 0 <= nx < 4 and visited[nx] == 0:
                if i == 0 and before[x][6] != before[nx][2]:
                    visited[nx] = 1
                    q.append((nx, d * -1))
                if i == 1 and before[x][2] != before[nx][6]:
                    visited[nx] = 1
                    q.append((nx, d * -1))

for _ in range(int(input())):
    s, d = map(int, input().split())
    bfs(s - 1, d)
    # for b in board:
    #     print(b)

res = 0
for i in range(4):
    res += board[i][0] * (2 ** i)
print(res)
