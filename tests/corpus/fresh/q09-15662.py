import sys
input = sys.stdin.readline

t = int(input())
wheel = [list(input()) for _ in range(t)]
k = int(input())

# 맞닿은 부분 : 2번, 6번
def check():
    diff = []
    for i in range(t-1):
        diff.append(wheel[i][2] != wheel[i+1][6])
    return diff

def move(i, d):
    if d == 1: # 시계
        x = wheel[i].pop()
        wheel[i] = [x] + wheel[i]
    if d == -1:
        x = wheel[i][0]
        del wheel[i][0]
        wheel[i].append(x)

for _ in range(k):
    s, d = map(int, input().split())
    s -= 1
    diff = check()
    move(s, d)

    now = d
    for i in range(s-1, -1, -1):
        if not diff[i]: break
        now *= -1
        move(i, now)

    for i in range(s+1, t):
        if not diff[i-1]: break
        now *= -1
        move(i, now)

# cnt = 0
# for w in wheel:
#     if w[0] == '1': cnt += 1
print([w[0] for w in wheel].count('1'))
