# https://www.acmicpc.net/problem/14891
from sys import stdin

chain = [list(stdin.readline().strip()) for _ in range(4)]
k = int(stdin.readline())
rot = [0, 0, 0, 0]
score = 0


def mark(n, d):
    rot[n] = d
    for a in range(n, 3):
        if chain[a][2] != chain[a + 1][6]:
            rot[a + 1] = -rot[a]
        else: break
    for a in range(n, 0, -1):
        if chain[a][6] != chain[a - 1][2]:
            rot[a - 1] = -rot[a]
        else: break


def run():
    for a in range(4):
        # 슬라이싱으로 한번에!
        chain[a] = chain[a][-rot[a]:] + chain[a][:-rot[a]]


def calc():
    for a in range(4):
        if chain[a][0] == "1":
            score += pow(2, a)


for _ in range(k):
    n, d = map(int, stdin.readline().split())
    mark(n - 1, d)
    run()

calc()
print(score)
