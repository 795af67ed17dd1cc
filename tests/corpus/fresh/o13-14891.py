# 0412 스터디 - 못풀었음 ㅠㅠ 내일 이어서
from collections import deque

톱니 = {}
for i in range(1, 5):
    톱니[i] = deque(input())

def 오른쪽확인(num, dir):
    돌릴것 = []
    while num < 4 and 톱니[num][2] != 톱니[num+1][-1]:
        돌릴것.append((num+1, -dir))
        num += 1
    return 돌릴것

def 왼쪽확인(num, dir):
    # 오른쪽이랑 비슷하게 하면 될듯
    # while num > 1:
    #     if 톱니[num][6] !=
    return []

횟수 = int(input())
for _ in range(횟수):
    num, dir = map(int, input().split())
    목록 = [(num, dir)] + 오른쪽확인(num, dir) + 왼쪽확인(num, dir)
    for n, d in 목록:
        톱니[n].rotate(d)

for i in 톱니:
    print(i, ''.join(톱니[i]))
