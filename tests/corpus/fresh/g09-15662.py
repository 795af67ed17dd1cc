# 15662 톱니바퀴 (2)
import sys
from collections import deque
sys.setrecursionlimit(10**6)
input = sys.stdin.readline


def dfs(cur, d, seen=set()):
    seen.add(cur)
    l = arr[cur][6]
    r = arr[cur][2]
    arr[cur].rotate(d)

    if cur - 1 >= 0 and cur - 1 not in seen:
        if arr[cur - 1][2] != l:
            dfs(cur - 1, -d, seen)

    if cur + 1 < T and cur + 1 not in seen:
        if arr[cur + 1][6] != r:
            dfs(cur + 1, -d, seen)


def count_s():
    cnt = 0
    for a in arr:
        if a[0] == 1:
            cnt += 1
    return cnt


T = int(input())
arr = []
for _ in range(T):
    arr.append(deque(map(int, input().rstrip())))

K = int(input())
for _ in range(K):
    x, y = map(int, input().split())
    dfs(x - 1, y)

print(count_s())
