n = int(input())
li = []
for i in range(n):
    li.append(input())
head = [0] * n  #12시 방향 인덱스

def get(i, k):
    return li[i][(head[i] + k) % 8]

m = int(input())
for i in range(m):
    cmd = input()
    who = int(cmd[0]) - 1
    if cmd[2] == '-':
        how = -1
    else:
        how = 1

    s = who
    e = who
    while s != 0:
        if get(s, 6) == get(s-1, 2): break
        s = s - 1
    while e != n-1:
        if get(e, 2) == get(e+1, 6): break
        e = e + 1
    #print(s, e, head)
    for j in range(s, e+1):
        head[j] -= how * (-1) ** abs(j - who)

cnt = 0
for i in range(n):
    if get(i, 0) == '1':
        cnt = cnt + 1
print(cnt)
