from collections import deque

def dfs(now, bang, seen=set()):
    seen.add(now)
    # 왼쪽 오른쪽 먼저 보고
    for nxt, me, you in ((now-1, 6, 2), (now+1, 2, 6)):
        if nxt not in wheel or nxt in seen:
            continue
        if wheel[now][me] != wheel[nxt][you]:
            dfs(nxt, -bang, seen)
    # 나는 마지막에
    wheel[now].rotate(bang)

wheel = {}
for i in range(1, 5):
    wheel[i] = deque(map(int, input()))
K = int(input())
for _ in range(K):
    a, b = map(int, input().split())
    dfs(a, b)
    # for w in wheel.values(): print(*w)
    # print('-----')

res = 0
for i in wheel:
    res += wheel[i][0] << (i-1)
print(res)
