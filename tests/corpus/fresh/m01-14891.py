# 백준 14891 톱니바퀴 (골드5)
# 아이디어 : 같이 도는 구간 [lo, hi] 구하고 홀짝으로 방향 정하기
from collections import deque
import sys
input = sys.stdin.readline

topni = [deque(map(int, input().rstrip())) for _ in range(4)]
K = int(input())

for _ in range(K):
    num, bang = map(int, input().split())
    num -= 1
    lo = hi = num
    while lo > 0 and topni[lo][6] != topni[lo-1][2]:
        lo -= 1
    while hi < 3 and topni[hi][2] != topni[hi+1][6]:
        hi += 1
    # print(lo, hi)

    for i in range(lo, hi+1):
        if i % 2 == 0:
            topni[i].rotate(bang)
        else:
            topni[i].rotate(-bang)   # 반대방향

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
