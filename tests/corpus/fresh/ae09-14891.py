from collections import deque

wheel = {}
for i in range(1, 5):
    wheel[i] = deque(list(input()))

k = int(input())
order = []
for i in range(k):
    order.append(list(map(int, input().split())))

for target, bang in order:
    plan = {target: bang}
    now = bang
    # 1. 왼쪽 체크
    left = target - 1
    while left >= 1:
        if wheel[left][2] != wheel[left + 1][6]:
            now = -now
            plan[left] = now
            left -= 1
    # 2. 오른쪽 체크
    right = target + 1
    while right <= 4:
        if wheel[right][6] != wheel[right - 1][2]:
            now = -now
            plan[right] = now
            right += 1
        else:
            break
    # 3. 한번에 회전
    for key in plan:
        wheel[key].rotate(plan[key])

score = 0
if wheel[1][0] == '1': score += 1
if wheel[2][0] == '1': score += 2
if wheel[3][0] == '1': score += 4
if wheel[4][0] == '1': score += 8
print(score)
