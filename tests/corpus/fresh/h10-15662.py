import sys
from collections import deque
# import heapq
# from itertools import combinations
sys.setrecursionlimit(5 * 10 ** 2)
input = sys.stdin.readline
INF = int(1e9)


def in_range(x):
    return 0 <= x < T


def dfs(x, d):
    visited[x] = True
    for nx, me, you in ((x - 1, 6, 2), (x + 1, 2, 6)):
        if not in_range(nx):
            continue
        if visited[nx]:
            continue
        if board[x][me] != board[nx][you]:
            dfs(nx, -d)
    # 다 보고 나서 회전
    board[x].rotate(d)


def debug():
    for row in board:
        print(*row)
    print('-' * 15)


T = int(input())
board = []
for _ in range(T):
    board.append(deque(map(int, input().rstrip())))

K = int(input())
for _ in range(K):
    a, b = map(int, input().split())
    visited = [False] * T
    dfs(a - 1, b)
    # debug()

cnt = 0
for row in board:
    cnt += row[0]
print(cnt)
