import sys
input = sys.stdin.readline

t = int(input())
topni = [list(input()) for _ in range(t)]

def 회전(i, 방향):
    if 방향 == 1:
        topni[i] = [topni[i][-1]] + topni[i][:-1]
    else:
        topni[i] = topni[i][1:] + [topni[i][0]]

def left(i, 방향):
    if i < 0:
        return
    if topni[i][2] != topni[i+1][6]:
        left(i-1, -방향)
        회전(i, 방향)

def right(i, 방향):
    if i > 3:
        return
    if topni[i][6] != topni[i-1][2]:
        right(i+1, -방향)
        회전(i, 방향)

for _ in range(int(input())):
    a, b = map(int, input().split())
    left(a-2, -b)
    right(a, -b)
    회전(a-1, b)

# S극 개수
print([x[0] for x in topni].count('1'))
