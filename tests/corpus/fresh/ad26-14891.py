tn = [list(map(int, input())) for _ in range(4)]
k = int(input())
total = 0

RIGHT = 3  # 오른쪽 톱니
LEFT = 6   # 왼쪽 톱니

def move(i, d):
    if d == 1:
        tn[i] = [tn[i][-1]] + tn[i][:-1]
    elif d == 0:
        tn[i] = tn[i][1:] + [tn[i][0]]

def play(n, d):
    li = [n]
    for i in range(n, 3):
        if tn[i][RIGHT] == tn[i+1][LEFT]: break
        li.append(i+1)
    for i in range(n, 0, -1):
        if tn[i][LEFT] == tn[i-1][RIGHT]: break
        li.append(i-1)
    for i in li:
        # 거리가 짝수면 같은방향
        if abs(i - n) % 2 == 0:
            move(i, d)
        else:
            move(i, -d)

def gyesan():
    for i in range(4):
        total += tn[i][0] * pow(2, i)

for _ in range(k):
    a, b = map(int, input().split())
    play(a-1, b)
gyesan()
print(total)
