import copy

def sigye(li):  # 시계
    x = li.pop()
    li.insert(0, x)

def bansigye(li):  # 반시계
    x = li.pop(0)
    li.append(x)

def go(n, d):
    visit[n] = 1
    if d == 1:
        sigye(arr[n])
    else:
        bansigye(arr[n])

    if n > 0 and visit[n-1] == 0:
        if before[n-1][2] != before[n][6]:
            go(n-1, d*-1)
    if n < 3 and visit[n+1] == 0:
        if before[n+1][6] != before[n][2]:
            go(n+1, d*-1)

arr = [list(input()) for i in range(4)]
K = int(input())
for i in range(K):
    a, b = map(int, input().split())
    visit = [0]*4
    # before = arr  이러면 같이 바뀜!!
    before = arr[:]  # 돌리기 전 상태 저장
    go(a-1, b)

hap = 0
for i in range(4):
    if arr[i][0] == '1':
        if i == 0:
            hap += 1
        else:
            hap += (i+1)*2
#print(arr)
print(hap)
