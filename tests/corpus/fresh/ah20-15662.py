# 1000*1000 이라 pypy로 제출
t = int(input())
data = [input() for _ in range(t)]
head = [0] * t

k = int(input())
cmds = [list(map(int, input().split())) for _ in range(k)]

for c in cmds:
    idx = c[0] - 1
    link = []
    for i in range(t-1):
        link.append(data[i][(head[i]+2) % 8] != data[i+1][(head[i+1]+6) % 8])

    for i in range(t):
        if i < idx and not link[i]:
            continue
        if i > idx and not link[i-1]:
            continue
        d = c[1] * (-1) ** abs(i - idx)
        head[i] = (head[i] + d) % 8
    #print(link)
    #print(head)

cnt = 0
for i in range(t):
    if data[i][0] == '1':
        cnt += 1
print(cnt)
