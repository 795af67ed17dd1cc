from collections import deque


def magnetic(n, d):
    used[n] = 1
    if n > 0:
        if not used[n - 1] and mag[n][6] != mag[n - 1][2]:
            magnetic(n - 1, -d)
    if n < 3:
        if not used[n + 1] and mag[n][2] != mag[n + 1][6]:
            magnetic(n + 1, -d)
        mag[n].rotate(d)


for t in range(int(input())):
    k = int(input())
    mag = [deque(map(int, input().split())) for _ in range(4)]  # N 0, S 1
    for _ in range(k):
        a, b = map(int, input().split())
        used = [0, 0, 0, 0]
        magnetic(a - 1, b)

    print('#{} {}'.format(t + 1, sum(mag[i][0] * 2 ** i for i in range(4))))
