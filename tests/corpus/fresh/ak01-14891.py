# 백준 14891 톱니바퀴 (골5)
# 알고리즘 스터디 3주차
import sys
# sys.stdin = open('input.txt', 'r')

topni = [list(map(int, input().strip())) for _ in range(4)]
K = int(input())

for _ in range(K):
    num, d = map(int, input().split())
    num -= 1
    todo = [(num, d)]   # 돌릴 애들 모아두기
    nd = d

    # 오른쪽 탐색
    for i in range(num + 1, 4):
        if topni[i - 1][2] == topni[i][6]:
            break
        nd *= -1
        todo.append((i, nd))

    # 왼쪽 탐색
    for i in range(num - 1, -1, -1):
        if topni[i + 1][6] == topni[i][2]:
            break
        nd *= -1
        todo.append((i, nd))
    # print(todo)

    for i, w in todo:
        if w == 1:  # 시계
            topni[i].insert(0, topni[i].pop())
        else:       # 반시계
            topni[i].append(topni[i].pop(0))

ans = 0
for i in range(4):
    ans += topni[i][0] << i
print(ans)
