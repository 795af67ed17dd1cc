# 백준 14891 톱니바퀴 (골드 처음 풀어봄)
topni = []
for i in range(4):
    topni.append(list(map(int, input().strip())))
#print(topni)

def sigye(a):
    temp = a[7]
    for i in range(7, 0, -1):
        a[i] = a[i-1]
    a[0] = temp

def bansigye(a):
    for i in range(7):
        a[i] = a[i+1]
    temp = a[0]
    a[7] = temp

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n = n - 1
    bang = [0, 0, 0, 0]  # 0이면 가만히
    bang[n] = d
    # 오른쪽
    for i in range(n, 3):
        if topni[i][2] != topni[i+1][6]:
            bang[i+1] = bang[i] * -1
    # 왼쪽
    for i in range(n, 0, -1):
        if topni[i][6] != topni[i-1][2]:
            bang[i-1] = bang[i] * -1
    # print("방향", bang)
    for i in range(4):
        if bang[i] == 1:
            sigye(topni[i])
        elif bang[i] == -1:
            bansigye(topni[i])

print(topni[0][0] + topni[1][0]*2 + topni[2][0]*4 + topni[3][0]*8)
