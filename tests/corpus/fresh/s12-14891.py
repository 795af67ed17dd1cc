from collections import deque

wheels = []
for i in range(4):
    wheels.append(deque(input()))

def check(idx, d):
    # 범위 벗어나면 끝
    if idx < 0 or idx > 3:
        return
    if wheels[idx][2] != wheels[idx+1][6]:
        check(idx+1, -d)
    if wheels[idx][6] != wheels[idx-1][2]:
        check(idx-1, -d)
    wheels[idx].rotate(d)

K = int(input())
for i in range(K):
    num, d = map(int, input().split())
    check(num-1, d)

score = 0
for i in range(4):
    if wheels[i][0] == 1:  # S극
        score += 2**i
print(score)
