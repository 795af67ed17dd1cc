import sys

gear = [[]]
for i in range(4):
    gear.append(list(sys.stdin.readline()))
K = int(sys.stdin.readline())


def move(x, y):
    if y == 1:
        gear[x] = gear[x][-1:] + gear[x][:-1]
    if y == -1:
        gear[x] = gear[x][1:] + gear[x][:1]


def to_left(x, y):
    if x < 1 or gear[x][2] == gear[x + 1][6]:
        return
    to_left(x - 1, -y)
    move(x, y)


def to_right(x, y):
    if x > 4 or gear[x][6] == gear[x - 1][2]:
        return
    to_right(x + 1, -y)
    move(x, y)


for i in range(K):
    x, y = map(int, sys.stdin.readline().split())
    to_left(x - 1, -y)
    to_right(x + 1, -y)
    move(x, y)

# 점수 계산
cnt = 0
if gear[1][0] == '1':
    cnt += 1
elif gear[2][0] == '1':
    cnt += 2
elif gear[3][0] == '1':
    cnt += 4
elif gear[4][0] == '1':
    cnt += 8
print(cnt)
