import sys
from collections import deque
# sys.setrecursionlimit(10**6)

chain = [deque(sys.stdin.readline().strip()) for i in range(4)]


def dfs(cur, clockwise):
    # 옆에 먼저 돌리고 나는 마지막에 돌아야 함
    for nxt in (cur - 1, cur + 1):
        if 0 <= nxt < 4:
            l, r = min(cur, nxt), max(cur, nxt)
            if chain[l][2] != chain[r][6]:
                dfs(nxt, not clockwise)
    if clockwise:
        chain[cur].appendleft(chain[cur].pop())
    else:
        chain[cur].append(chain[cur].popleft())


for i in range(int(sys.stdin.readline())):
    aa, bb = map(int, sys.stdin.readline().split())
    dfs(aa - 1, bb == 1)

ret = 0
for i in range(4):
    if chain[i][0] == 1:  # S극
        ret += pow(2, i)
print(ret)
