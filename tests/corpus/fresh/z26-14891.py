gear = [list(map(int, input().split())) for _ in range(4)]
K = int(input())
info = [list(map(int, input().split())) for _ in range(K)]

# N극 0, S극 1
# 1 시계, -1 반시계
def rotation(g, d):
    new = [0] * 8
    for i in range(8):
        new[(i + d) % 8] = g[i]
    return new

for n, d in info:
    link = []
    for i in range(3):
        link.append(gear[i][2] == gear[i + 1][6])

    go = [0, 0, 0, 0]
    go[n] = d
    for i in range(n, 3):
        if link[i]:
            go[i + 1] = -go[i]
    for i in range(n, 0, -1):
        if link[i - 1]:
            go[i - 1] = -go[i]

    for i in range(4):
        gear[i] = rotation(gear[i], go[i])

point = 0
for i in range(4):
    if gear[i][0] == 0:
        point += 2 ** i
print(point)
