import sys
input = sys.stdin.readline

T = int(input())
wheel = []
for _ in range(T):
    wheel.append(input().strip())

def cw(s):
    return s[-1] + s[:-1]

def ccw(s):
    return s[1:] + s[0]

# 같이 도는 덩어리 찾기
def group(x):
    lo = x
    hi = x
    while lo > 1 and wheel[lo][6] != wheel[lo - 1][2]:
        lo -= 1
    while hi < T - 1 and wheel[hi][2] != wheel[hi + 1][6]:
        hi += 1
    return lo, hi

K = int(input())
for _ in range(K):
    x, d = map(int, input().split())
    lo, hi = group(x - 1)
    # dirs = [0] * T
    # dirs[x-1] = d
    for i in range(lo, hi + 1):
        if d == 1:
            if i % 2 == 0:
                wheel[i] = cw(wheel[i])
            else:
                wheel[i] = ccw(wheel[i])
        else:
            if i % 2 == 0:
                wheel[i] = ccw(wheel[i])
            else:
                wheel[i] = cw(wheel[i])

cnt = 0
for w in wheel:
    if w[0] == '1':
        cnt += 1
print(cnt)
