# 톱니바퀴(2)
# 14891 코드 재활용
import sys
from collections import deque
input = sys.stdin.readline

def solution(num, dr):
    state = [0] * T
    state[num] = dr
    for i in range(num, 0, -1):
        if saw[i][6] == saw[i-1][2]:
            break
        state[i-1] = -state[i]
    for i in range(num, 3):
        if saw[i][2] == saw[i+1][6]:
            break
        state[i+1] = -state[i]
    return state

T = int(input())
saw = [deque(input().strip()) for _ in range(T)]
K = int(input())
point = [1, 2, 4, 8]

for _ in range(K):
    a, b = map(int, input().split())
    res = solution(a-1, b)
    for i, v in enumerate(res):
        if v:
            saw[i].rotate(v)

count = 0
for i in range(T):
    if saw[i][0] == '1':
        # count += point[i]
        count += 1
print(count)
