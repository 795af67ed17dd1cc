from collections import deque

tc = int(input())
for t in range(tc):
    k = int(input())
    m = []
    for i in range(4):
        m.append(deque(input().split()))

    for i in range(k):
        num, direc = map(int, input().split())
        # (왼쪽 날, 오른쪽 날)
        nal = [(x[6], x[2]) for x in m]
        dlist = [0, 0, 0, 0]
        dlist[num-1] = direc
        # 세번 반복하면 끝까지 퍼짐
        for rep in range(3):
            for j in range(3):
                if nal[j][1] != nal[j+1][0]:
                    if dlist[j] != 0:
                        dlist[j+1] = -dlist[j]
                    elif dlist[j+1] != 0:
                        dlist[j] = -dlist[j+1]
        for j in range(4):
            m[j].rotate(-dlist[j])

    dab = 0
    for j, p in enumerate([1, 2, 4, 8]):
        if m[j][0] == '1':
            dab += p
print(f'#{t+1} {dab}')
