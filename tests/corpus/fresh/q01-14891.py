# 백준 14891 톱니바퀴 (골드5)
# 3주차 구현 스터디
from collections import deque
import sys
#sys.stdin = open("input.txt", "r")

def 왼쪽(n, d):
    if n < 0:
        return
    if topni[n][2] != topni[n+1][6]:
        왼쪽(n-1, -d)
        topni[n].rotate(d)

def 오른쪽(n, d):
    if n > 3:
        return
    if topni[n-1][2] != topni[n][6]:
        topni[n].rotate(-1 if d<0 else 1)
        오른쪽(n+1, -d)


topni = []
for _ in range(4):
    topni.append(deque(map(int, sys.stdin.readline().rstrip())))
# print(topni)

K = int(sys.stdin.readline())
while K:
    K -= 1
    a, b = map(int, sys.stdin.readline().split())
    a = a-1   # 인덱스 맞추기
    왼쪽(a-1, -b)
    오른쪽(a+1, -b)
    topni[a].rotate(b)
    # for t in topni: print(*t)
    # print('-----')

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
