# 14891 (골5) 구현
wheels = []
for _ in range(4):
    wheels.append([int(x) for x in input()])

k = int(input())
how = {}  # 톱니 번호 : 방향
for _ in range(k):
    no, way = map(int, input().split())
    how[no] = way

# 맞물린 곳 3군데 (다르면 1)
link = []
for i in range(3):
    link.append(abs(wheels[i][2] - wheels[i+1][6]))

for no, way in how.items():
    if no == 1:
        p = [1, -link[0], link[0]*link[1], -link[0]*link[1]*link[2]]
    if no == 2:
        p = [-link[0], 1, -link[1], link[1]*link[2]]
    if no == 3:
        p = [link[1]*link[0], -link[1], 1, -link[2]]
    if no == 4:
        p = [-link[2]*link[1]*link[0], link[2]*link[1], -link[2], 1]

    for i in range(4):
        w = wheels[i]
        if p[i] * way == 1:
            wheels[i] = [w[7], w[0], w[1], w[2], w[3], w[4], w[5], w[6]]
        elif p[i] * way == -1:
            wheels[i] = [w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[0]]

s = 0
for i, w in enumerate(wheels):
    if w[0]:
        s += pow(2, i)
print(s)
