'''
톱니바퀴
1. 돌리기 전 상태 저장
2. 큐에 (번호, 방향) 넣기
3. 저장한 상태로 옆이랑 비교
N극 0 / S극 1
'''
import sys
input = sys.stdin.readline


def sigye(li):
    last = li.pop()
    li.insert(0, last)


def bansigye(li):
    first = li.pop(0)
    li.append(first)


def calc():
    total = 0
    plus = 1
    for w in wheels:
        if w[0] == '1':
            total += plus
        plus *= 2
    return total


wheels = []
for _ in range(4):
    wheels.append(list(input().strip()))
K = int(input())

for turn in range(K):
    n, d = map(int, input().split())
    old = wheels.copy()
    done = [False, False, False, False]
    qq = [(n - 1, d)]
    done[n - 1] = True

    while len(qq) != 0:
        x, dd = qq.pop(0)
        if dd == 1:
            sigye(wheels[x])
        elif dd == -1:
            bansigye(wheels[x])

        for dx in [-1, 1]:
            nx = x + dx
            if nx < 0 or nx > 3:
                continue
            if done[nx] == True:
                continue
            if dx == -1:
                me, you = old[x][6], old[nx][2]
            else:
                me, you = old[x][2], old[nx][6]
            # print(x, nx, me, you)
            if me != you:
                done[nx] = True
                qq.append((nx, -dd))
    # print(turn, '번째', wheels)

print(calc())
