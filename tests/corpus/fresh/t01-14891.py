# 톱니바퀴 (스터디 3주차)
from collections import deque

top = []
for i in range(4):
    top.append(deque(input()))
#print(top)
k = int(input())

def 왼쪽(n, d):
    if n < 0:
        return
    if top[n][2] != top[n+1][6]:
        왼쪽(n-1, -d)
        top[n].rotate(d)

def 오른쪽(n, d):
    if n > 3:
        return
    if top[n-1][2] != top[n][6]:
        오른쪽(n+1, -d)
        top[n].rotate(d)

for i in range(k):
    a,b = map(int,input().split())
    a = a-1   # 0부터
    왼쪽(a-1,-b)
    오른쪽(a+1,-b)
    top[a].rotate(b)
    # print(i, top)

점수 = 0
for i in range(4):
    if top[i][0] == '1':  # S극
        점수 += 2^i
print(점수)
