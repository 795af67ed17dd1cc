# 백준 14891 톱니바퀴
import sys
from collections import deque
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
K = int(input())

for _ in range(K):
    bunho, bang = map(int, input().split())
    bunho -= 1
    todo = [(bunho, bang)]
    # 왼쪽
    d = bang
    for i in range(bunho - 1, 0, -1):
        if topni[i][2] == topni[i+1][6]:
            break
        d *= -1
        todo.append((i, d))
    # 오른쪽
    d = bang
    for i in range(bunho + 1, 4):
        if topni[i][6] == topni[i-1][2]:
            break
        d *= -1
        todo.append((i, d))
    for a, b in todo:
        topni[a].rotate(b)

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
