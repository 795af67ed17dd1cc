gear = []
for i in range(4):
    gear.append(input())
K = int(input())

def turn(g, way):
    if way == 1: #시계방향
        g = g[7] + g[:7]
    else:
        g = g[1:] + g[0]

for i in range(K):
    a, b = map(int, input().split())
    L = False
    R = False
    if a != 0 and gear[a][6] != gear[a-1][2]:
        L = True
    if a != 3 and gear[a][2] != gear[a+1][6]:
        R = True

    turn(gear[a], b)
    if L:
        turn(gear[a-1], -b)
    if R:
        turn(gear[a+1], -b)
    # 옆에 옆에 있는건 어떻게 하지..?
    # while L:
    #     a -= 1
    #     turn(gear[a], b)
    print(gear)

score = 0
for i in range(4):
    if gear[i][0] == 1:
        score += 2**i
print(score)
