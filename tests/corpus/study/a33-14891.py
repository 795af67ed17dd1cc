import sys

톱니 = []
for i in range(4):
    톱니.append(list(map(int, sys.stdin.readline().rstrip())))
k = int(sys.stdin.readline())

def turn(idx, way):
    if way == 1:
        톱니[idx].insert(0, 톱니[idx].pop())
    else:
        pass

for i in range(k):
    n, way = map(int, sys.stdin.readline().split())
    state = [(x[6], x[2]) for x in 톱니]  # (왼, 오)
    turn(n-1, way)

    w = way
    for j in range(n, 4):
        if state[j-1][1] == state[j][0]:
            break
        w = -w
        turn(j, w)

    w = way
    # for j in range(n-2,

'''
10011010
01101100
'''
ans = 0
for i, x in enumerate(톱니):
    ans += x[0] * (2**i)
print(ans)
