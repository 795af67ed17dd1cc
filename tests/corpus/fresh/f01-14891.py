import sys
from collections import deque
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
k = int(input())
for _ in range(k):
    num, bang = map(int, input().split())
    num -= 1
    todo = [(num, bang)]
    # 왼쪽
    d = bang
    for i in range(num-1, -1, -1):
        if topni[i][2] == topni[num][6]:
            break
        d = -d
        todo.append((i, d))
    # 오른쪽
    d = bang
    for i in range(num+1, 4):
        if topni[i][6] == topni[i-1][2]:
            break
        d = -d
        todo.append((i, d))
    for i, d in todo:
        topni[i].rotate(d)

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
