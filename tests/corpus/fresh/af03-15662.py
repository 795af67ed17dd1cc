from collections import deque
# 입력 한번에 받는 법 (민호님이 알려주심)
nums = deque(map(int, open(0).read().split()))
T = nums.popleft()
W = []
for _ in range(T):
    W.append(deque(str(nums.popleft()).ljust(8, '0')))  # 8자리

K = nums.popleft()
while K:
    K -= 1
    s = nums.popleft() - 1
    d = nums.popleft()
    lo = hi = s
    while lo and W[lo-1][2] != W[lo][6]: lo -= 1
    while hi+1 < T and W[hi][2] != W[hi+1][6]: hi += 1
    #print(lo, hi)
    for x in range(lo, hi+1):
        W[x].rotate(d if x % 2 == s % 2 else -d)

print([w[0] for w in W].count('1'))
