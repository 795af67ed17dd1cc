# 백준 14891 톱니바퀴 (골드5)
# 3주차 구현/시뮬레이션
import sys
from collections import deque
input = sys.stdin.readline
# sys.stdin = open("input.txt", "r")

topni = []
for _ in range(4):
    topni.append(deque(map(int, input().rstrip())))
K = int(input())
visited = [False] * 4

def dfs(x, d):
    visited[x] = True
    l, r = topni[x][6], topni[x][2]   # 돌리기 전에 저장!!
    topni[x].rotate(d)
    # 왼쪽
    if x - 1 >= 0 and not visited[x-1]:
        if topni[x-1][2] != l:
            dfs(x-1, -d)
    # 오른쪽
    if x + 1 < 4 and not visited[x+1]:
        if topni[x+1][6] != r:
            dfs(x+1, -d)

for _ in range(K):
    a, b = map(int, input().split())
    dfs(a-1, b)
    # print(topni)

ans = 0
for i in range(4):
    ans += topni[i][0] * (2**i)
print(ans)
