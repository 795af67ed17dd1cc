g1 = list(input())
g2 = list(input())
g3 = list(input())
g4 = list(input())
k = int(input())

def turn(g, way):  #1이면 시계 -1이면 반시계
    if way == 1:
        g.insert(0, g.pop())
    else:
        g.append(g.pop(0))

for i in range(k):
    num, way = map(int, input().split())
    a = g1[2] != g2[6]   #1-2
    b = g2[2] != g3[6]   #2-3
    c = g3[2] != g4[6]   #3-4
    #print(a,b,c)
    if num == 1:
        turn(g1, way)
        if a:
            turn(g2, -way)
            if b:
                turn(g3, way)
                if c:
                    turn(g4, -way)
    elif num == 2:
        turn(g2, way)
        if a:
            turn(g1, -way)
        elif b:
            turn(g3, -way)
            if c:
                turn(g4, way)
    elif num == 3:
        turn(g3, way)
        if c:
            turn(g4, -way)
        if b:
            turn(g2, -way)
            if a:
                turn(g1, -way)
    else:
        turn(g4, way)
        # 내일 이어서

score = 0
if g1[0] == '1': score += 1
if g2[0] == '1': score += 2
if g3[0] == '1': score += 4
if g4[0] == '1': score += 8
print(score)
