import sys


def read():
    return sys.stdin.readline().rstrip()


def meet(a, b):
    # a가 왼쪽, b가 오른쪽
    return wheel[a][2] != wheel[b][6]


T = int(read())
wheel = [read() for _ in range(T)]
spin = [0] * T  # 시계방향으로 돈 횟수

for _ in range(int(read())):
    num, way = map(int, read().split())
    num -= 1
    todo = [(num, way)]

    w = way
    for j in range(num + 1, T):
        if not meet(j - 1, j):
            break
        w = -w
        todo.append((j, w))

    w = way
    for j in range(num - 1, -1, -1):
        if not meet(j, j + 1):
            break
        w = -w
        todo.append((j, w))

    for j, w in todo:
        spin[j] += w

cnt = 0
for j in range(T):
    if wheel[j][-spin[j] % 8] == '1':
        cnt += 1
print(cnt)
