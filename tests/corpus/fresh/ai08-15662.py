from collections import deque
t = int(input())
gears = [deque(input()) for _ in range(t)]
k = int(input())
cnt = [0] * t  # 회전 횟수 모아서 한번에

def check(i, j):
    if gears[i][2] == gears[j][6]:
        return False
    return True

for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    cnt[n] += d
    stack = [(n, d)]
    while stack:
        cur, cd = stack.pop()
        if cur + 1 < t:
            if check(cur, cur + 1):
                cnt[cur + 1] -= cd
                stack.append((cur + 1, -cd))
        # if cur - 1 >= 0:
        #     if check(cur - 1, cur):
        #         cnt[cur - 1] -= cd
        #         stack.append((cur - 1, -cd))
        # 시간초과..

for i in range(t):
    if cnt[i] > 0:
        gears[i].rotate(cnt[i] % 8)
    elif cnt[i] < 0:
        gears[i].rotate(abs(cnt[i]) % 8)

answer = 0
for i in range(t):
    if gears[i][0] == '1':
        answer += 1
print(answer)
