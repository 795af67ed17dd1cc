import sys
from collections import deque
input = sys.stdin.readline

topni = []
for _ in range(4):
    topni.append(deque(input().rstrip()))
print(topni)

K = int(input())
order = [list(map(int, input().split())) for _ in range(K)]

# 1. 해당 톱니 돌린다
# 2. 양 옆 보고 극이 다르면 반대로 돌린다
for num, way in order:
    num -= 1
    topni[num].rotate(way)
    print(num, '번 회전', topni[num])

    if num == 0:
        if topni[0][2] != topni[1][6]:
            topni[1].rotate(-way)
    elif num == 3:
        if topni[3][6] != topni[2][2]:
            topni[2].rotate(-way)
    else:
        # 가운데 톱니는 양쪽 다
        if topni[num][6] != topni[num-1][2]:
            topni[num-1].rotate(-way)
        if topni[num][2] != topni[num+1][6]:
            topni[num+1].rotate(-way)

result = 0
for i in range(4):
    print(topni[i][0])
    if topni[i][0] == 1:
        result += 2**i
print(result)
