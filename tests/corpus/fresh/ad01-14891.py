# 백준 14891 톱니바퀴
# 1학년 알고리즘 스터디 5주차
topni = []
for i in range(4):
    a = input()
    b = []
    for j in range(8):
        b.append(int(a[j]))
    topni.append(b)

def sigye(n):  # 시계방향
    temp = topni[n][7]
    for i in range(7, 0, -1):
        topni[n][i] = topni[n][i-1]
    topni[n][0] = temp

def bansigye(n):  # 반시계방향
    temp = topni[n][7]
    for i in range(0, 7):
        topni[n][i] = topni[n][i+1]
    topni[n][7] = temp

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n = n - 1
    bang = [0, 0, 0, 0]
    bang[n] = d
    for i in range(n, 3):
        if topni[i][2] != topni[i+1][6]:
            bang[i+1] = bang[i] * -1
    for i in range(n, 0, -1):
        if topni[i][6] != topni[i-1][2]:
            bang[i-1] = bang[i] * -1
    #print(bang)
    for i in range(4):
        if bang[i] == 1:
            sigye(i)
        elif bang[i] == -1:
            bansigye(i)

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
