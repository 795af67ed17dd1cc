import sys
input = sys.stdin.readline


def spin(g, way):
    where = gears.index(g)
    if way == 1:
        gears[where] = g[-1:] + g[:-1]
    else:
        gears[where] = g[1:] + g[:1]


T = int(input())
gears = [list(map(int, input().rstrip())) for _ in range(T)]

for _ in range(int(input())):
    a, b = map(int, input().split())
    a -= 1
    todo = [(gears[a], b)]  # (돌릴 톱니, 방향)

    # 오른쪽
    prev, way = gears[a], b
    for g in gears[a + 1:]:
        if prev[2] == g[6]:
            break
        way = -way
        todo.append((g, way))
        prev = g

    # 왼쪽
    prev, way = gears[a], b
    for g in reversed(gears[:a]):
        if prev[6] == g[2]:
            break
        way = -way
        todo.append((g, way))
        prev = g

    for g, way in todo:
        spin(g, way)

print(sum(g[0] for g in gears))
