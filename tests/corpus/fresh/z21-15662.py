from collections import deque

T = int(input())
saw = []
for _ in range(T):
    saw.append(deque(map(int, input())))

K = int(input())
for _ in range(K):
    target, way = map(int, input().split())
    target -= 1
    pole = [(s[7], s[2]) for s in saw]  # (왼쪽, 오른쪽)

    saw[target].rotate(way)
    w = way
    for i in range(target + 1, T):
        w = -w
        if pole[i - 1][1] == pole[i][0]:
            continue
        saw[i].rotate(w)
    w = way
    for i in range(target - 1, -1, -1):
        w = -w
        if pole[i][1] == pole[i + 1][0]:
            continue
        saw[i].rotate(w)

res = 0
for i in range(T):
    if saw[i][0] == 1:
        res += pow(2, i)
print(res)
