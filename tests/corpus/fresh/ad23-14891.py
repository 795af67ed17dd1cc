def make(n):
    lst = []
    for ch in str(n):
        lst.append(int(ch))
    while len(lst) < 8:   # 8칸 맞추기
        lst.append(0)
    return lst

A = [0]
for i in range(4):
    A.append(make(int(input())))

N = int(input())
for i in range(N):
    x, y = map(int, input().split())
    D = [0] * 5
    D[x] = y
    stack = [x]
    while len(stack) != 0:
        now = stack.pop()
        if now > 1 and D[now-1] == 0 and A[now][6] + A[now-1][2] == 1:
            D[now-1] = -D[now]
            stack.append(now-1)
        if now < 4 and D[now+1] == 0 and A[now][2] + A[now+1][6] == 1:
            D[now+1] = -D[now]
            stack.append(now+1)
    print(D)
    for j in range(1, 5):
        A[j] = A[j][-D[j]:] + A[j][:-D[j]]
    # print(A)

print(A[1][0]*1 + A[2][0]*2 + A[3][0]*4 + A[4][0]*8)
