import sys
input = sys.stdin.readline

# 원형이라서 세번 이어붙이지 않고 나머지로 처리
data = [input().strip() for _ in range(4)]
K = int(input())
moves = [None]
for _ in range(K):
    moves.append(tuple(map(int, input().split())))

# [12시, 3시, 9시]
pos = [[0, 2, 6], [0, 2, 6], [0, 2, 6], [0, 2, 6]]
touch = [False, False, False]


def shift(g, d):
    for z in range(3):
        pos[g][z] = (pos[g][z] - d) % 8


def look():
    for g in range(3):
        a = data[g][pos[g][1]]
        b = data[g + 1][pos[g + 1][2]]
        if a == '0' and b == '1':
            touch[g] = True
        elif a == '1' and b == '0':
            touch[g] = True


for m in range(1, K):
    g, d = moves[m]
    g -= 1
    look()
    shift(g, d)

    tmp_g = g
    tmp_d = d
    while True:
        if tmp_g == 3 or not touch[tmp_g]:
            break
        tmp_g += 1
        tmp_d *= -1
        shift(tmp_g, tmp_d)

    tmp_g = g
    tmp_d = d
    while True:
        if tmp_g == 0 or not touch[tmp_g - 1]:
            break
        tmp_g -= 1
        tmp_d *= -1
        shift(tmp_g, tmp_d)

res = []
for g in range(4):
    res.append(int(data[g][pos[g][0]]) * (2 ** g))
# print(res)
print(sum(res))
