# 4013. [모의 SW 역량테스트] 특이한 자석
import sys
sys.stdin = open('sample_input.txt', 'r')


def get_right(n):
    return magnet[n][(arrow[n] + 2) % 8]


def get_left(n):
    return magnet[n][(arrow[n] + 6) % 8]


# def rotate(n, d):
#     if d == 1:
#         magnet[n] = [magnet[n][-1]] + magnet[n][:-1]
#     else:
#         magnet[n] = magnet[n][1:] + [magnet[n][0]]

def move_arrow(n, d):
    if d == 1:
        arrow[n] += 1
    else:
        arrow[n] -= 1
    if arrow[n] == 8:
        arrow[n] = 0
    if arrow[n] == -1:
        arrow[n] = 7


T = int(input())
score = 0
for tc in range(1, T + 1):
    K = int(input())
    magnet = [list(map(int, input().split())) for _ in range(4)]
    arrow = [0, 0, 0, 0]    # 빨간 화살표 위치
    info = [list(map(int, input().split())) for _ in range(K)]

    for n, d in info:
        n -= 1
        stack = [(n, d)]
        todo = []
        used = [0] * 4
        used[n] = 1
        while stack:
            x, y = stack.pop()
            todo.append((x, y))
            if x + 1 < 4 and used[x + 1] == 0:
                if get_right(x) != get_left(x + 1):
                    used[x + 1] = 1
                    stack.append((x + 1, -y))
            if x - 1 >= 0 and used[x - 1] == 0:
                if get_left(x) != get_right(x - 1):
                    used[x - 1] = 1
                    stack.append((x - 1, -y))
        for x, y in todo:
            move_arrow(x, y)

    for i in range(4):
        if magnet[i][arrow[i]]:
            score += 2 ** i
    print('#{} {}'.format(tc, score))
