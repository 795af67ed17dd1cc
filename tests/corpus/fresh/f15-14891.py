from collections import deque
wheel = []
for i in range(4):
    wheel.append(deque(int(c) for c in input()))
K = int(input())
order = [tuple(map(int, input().split())) for _ in range(K)]

for no, dir in order:
    no = no - 1
    before = wheel[:]  # 현재 상태
    wheel[no].rotate(dir)

    l = no
    while l >= 1 and before[l][6] != before[l-1][2]:
        dir *= -1
        wheel[l-1].rotate(dir)
        l -= 1

    r = no
    while r <= 2 and before[r][2] != before[r+1][6]:
        dir *= -1
        wheel[r+1].rotate(dir)
        r += 1

answer = 0
for w, s in zip(wheel, [1, 2, 4, 8]):
    answer += w[0] * s
print(answer)
