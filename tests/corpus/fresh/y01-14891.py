# 백준 14891 톱니바퀴 (골5)
import sys
input = sys.stdin.readline

topni = []
for i in range(4):
    topni.append(list(map(int, input().rstrip())))

def sigye(n):
    tmp = topni[n][7]
    for i in range(7, 0, -1):
        topni[n][i] = topni[n][i-1]
    topni[n][0] = tmp

def bansigye(n):
    tmp = topni[n][0]
    for i in range(7):
        topni[n][i] = topni[n][i+1]
    topni[n][7] = tmp

K = int(input())
dol = [0,0,0,0]  # 1 시계 -1 반시계
for _ in range(K):
    a, b = map(int, input().split())
    a = a-1
    dol[a] = b
    # 왼쪽
    for i in range(a, 0, -1):
        if topni[i][6] != topni[i-1][2]:
            dol[i-1] = dol[i] * -1
        else:
            break
    # 오른쪽
    for i in range(a, 3):
        if topni[i][2] != topni[i+1][6]:
            dol[i+1] = dol[i] * -1
        else:
            break
    #print(dol)
    for i in range(4):
        if dol[i] == 1:
            sigye(i)
        elif dol[i] == -1:
            bansigye(i)

ans = 0
if topni[0][0] == 1: ans += 1
if topni[1][0] == 1: ans += 2
if topni[2][0] == 1: ans += 4
if topni[3][0] == 1: ans += 8
print(ans)
