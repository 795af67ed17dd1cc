from collections import deque
import copy

g = {}
for i in range(1, 5):
    g[i] = deque(input())

def show():
    for i in g:
        print(i, ''.join(g[i]))

def right(n, d):
    if n > 4:
        return
    if g[n-1][2] != g[n][6]:
        right(n+1, not d)
        move(n, d)

def left(n, d):
    # TODO 오른쪽 되면 복붙
    pass

def move(n, clock):
    if clock:
        g[n].appendleft(g[n].pop())
    else:
        g[n].append(g[n].popleft())

# def move(n, d):
#     tmp = copy.deepcopy(g[n])
#     for i in range(8):
#         g[n][i] = tmp[i-d]

for _ in range(int(input())):
    line = input().split()
    n = int(line[0])
    clock = bool(line[1])
    right(n+1, not clock)
    left(n-1, not clock)
    move(n, clock)
    show()

s = 0
for i in g:
    if g[i][0] is 1:
        s += 2**(i-1)
print(s)
