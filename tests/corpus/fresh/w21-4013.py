# import sys
# sys.stdin = open('4013.txt')

# [모의 SW 역량테스트] 특이한 자석
from collections import deque


def bfs(s, d):
    visited = [0] * 4
    visited[s] = d
    Q = deque()
    Q.append(s)
    while Q:
        v = Q.popleft()
        # 왼쪽 자석
        if v - 1 >= 0 and visited[v-1] == 0:
            if mag[v][6] != mag[v-1][2]:
                visited[v-1] = -visited[v]
                Q.append(v-1)
        # 오른쪽 자석
        if v + 1 <= 3 and visited[v+1] == 0:
            if mag[v][2] != mag[v+1][6]:
                visited[v+1] = -visited[v]
                Q.append(v+1)
    return visited


def clock(i):
    mag[i].appendleft(mag[i].pop())


def anti(i):
    mag[i].append(mag[i].popleft())


def my_print():
    for i in range(4):
        print(i+1, list(mag[i]))
    print('-' * 30)


T = int(input())
score = 0
for tc in range(1, T+1):
    K = int(input())
    mag = []
    for _ in range(4):
        mag.append(deque(map(int, input().split())))
    # my_print()

    for _ in range(K):
        s, d = map(int, input().split())
        result = bfs(s-1, d)
        for i in range(4):
            if result[i] == 1:
                clock(i)
            elif result[i] == -1:
                anti(i)
        # my_print()

    tops = [mag[0][0], mag[1][0], mag[2][0], mag[3][0]]
    # score = int(''.join(map(str, tops)), 2)
    w = 1
    for i in range(4):
        if mag[i][0] == 1:
            score += w
        w *= 2
    print(f'#{tc} {score}')
