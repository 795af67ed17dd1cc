# 톱니바퀴 (골드5) 2트
# N극 0 / S극 1
from collections import deque

dic = {}
for i in range(1, 5):
    dic[i] = deque(input().strip())

R, L = 2, 6  # 3시, 9시

for _ in range(int(input())):
    num, dr = map(int, input().split())
    memo = {num: dr}

    p = num
    while p < 4:
        if dic[p][R] != dic[p+1][L]:
            memo[p+1] = -memo[p]
            p += 1
        else:
            break

    p = num
    while p > 1:
        if dic[p][L] != dic[p-1][R]:
            memo[p-1] = -memo[p]
            p -= 1

    # print(memo)
    for key, val in memo.items():
        dic[key].rotate(val)

result = 0
for i in dic:
    if dic[i][0] == '1':
        result += 2**(i-1)
print(result)
