T = int(input())
data = [list(map(int, input())) for _ in range(T)]
K = int(input())

def rotate(li, d):
    if d == 1:  #시계방향
        li = li[7:] + li[:7]
    elif d == -1:  #반시계방향
        li = li[1:] + li[:1]

for _ in range(K):
    idx, d = map(int, input().split())
    idx -= 1
    check = [0 for _ in range(T)]
    check[idx] = d
    for i in range(idx, T):
        if data[i][2] != data[i+1][6]:
            check[i+1] = -check[i]
        else:
            break
    print("check", check)
    for i in range(T):
        rotate(data[i], check[i])

cnt = 0
for row in data:
    cnt += row[0]
print(cnt)
