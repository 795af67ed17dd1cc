import sys
from collections import deque
input = sys.stdin.readline  # 시간초과 방지

t = int(input())
arr = []
for _ in range(t):
    arr.append(deque(input()))

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    # 맞닿은 곳이 다른지 미리 저장
    diff = [arr[i][2] != arr[i+1][6] for i in range(t-1)]
    arr[n].rotate(d)

    nd = d
    for i in range(n, t-1):
        if not diff[i]:
            break
        nd *= -1
        arr[i+1].rotate(nd)
    nd = d
    for i in range(n-1, -1, -1):
        if not diff[i]:
            break
        nd *= -1
        arr[i].rotate(nd)

# print(diff)
print([x[0] for x in arr].count('1'))
