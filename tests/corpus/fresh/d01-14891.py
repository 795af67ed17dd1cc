# 백준 14891 톱니바퀴 (골드5)
import sys
input = sys.stdin.readline

topni = [list(input().strip()) for _ in range(4)]
k = int(input())


def dolligi(t, way):
    if way == 1:  # 시계
        return t[-1:] + t[:-1]
    return t[1:] + t[:1]


for _ in range(k):
    a, b = map(int, input().split())
    a -= 1
    todo = [(a, b)]

    # 오른쪽
    now, w = a, b
    while now < 3 and topni[now][2] != topni[now + 1][6]:
        now += 1
        w = -w
        todo.append((now, w))

    # 왼쪽
    now, w = a, b
    while now > 0 and topni[now][2] != topni[now - 1][6]:
        now -= 1
        w = -w
        todo.append((now, w))

    # print(todo)
    for x, y in todo:
        topni[x] = dolligi(topni[x], y)

print(int(''.join(t[0] for t in reversed(topni)), 2))
