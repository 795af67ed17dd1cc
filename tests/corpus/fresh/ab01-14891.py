# 백준 14891 톱니바퀴
# 3주차 구현 숙제
# import sys
# sys.stdin = open("톱니.txt")

def sigye(t):
    last = t[7]
    for i in range(1, 8):
        t[i] = t[i-1]
    t[0] = last

def bansigye(t):
    first = t[0]
    for i in range(0, 7):
        t[i] = t[i+1]
    t[7] = first

topni = []
for i in range(4):
    a = input()
    b = []
    for j in range(8):
        b.append(int(a[j]))
    topni.append(b)
k = int(input())
cnt = 0
while cnt < k:
    n, d = map(int, input().split())
    n = n-1
    # 사이가 3군데
    sai = [topni[0][2] + topni[1][6], topni[1][2] + topni[2][6], topni[2][2] + topni[3][6]]
    for i in range(4):
        gil = sai[min(i, n):max(i, n)]
        if gil.count(1) == len(gil):  # 가는길이 전부 N+S
            if (i+n) % 2 == 0: dd = d
            else: dd = -d
            if dd == 1:
                sigye(topni[i])
            else :
                bansigye(topni[i])
    # print(sai)
    cnt += 1

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
