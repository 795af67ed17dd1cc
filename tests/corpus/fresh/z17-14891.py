from collections import deque

t = [deque(input().strip()) for i in range(4)]
n = int(input())
cnt = 0

for i in range(n):
    x, y = map(int, input().split())
    x = x - 1
    li = [0] * 4
    li[x] = y
    #왼쪽 확인
    for j in range(x-1, 0, -1):
        if t[j][2] != t[j+1][6]:
            y = -y
            li[j] = y
        else:
            break
    #오른쪽 확인
    for j in range(x+1, 4):
        if t[j][6] != t[j-1][2]:
            y = -y
            li[j] = y
        else:
            break
    for j in range(4):
        t[j].rotate(li[j])

if t[0][0] == '1': cnt += 1
if t[1][0] == '1': cnt += 2
if t[2][0] == '1': cnt += 4
if t[3][0] == '1': cnt += 8
print(cnt)
