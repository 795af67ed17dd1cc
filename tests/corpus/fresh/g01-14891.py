# 백준 14891 톱니바퀴
# 회전하기 "전" 상태로 비교해야 함!!
import sys
input = sys.stdin.readline

history = []
first = []
for i in range(4):
    first.append(tuple(input().strip()))
history.append(first)


def cw(t):
    return t[7:] + t[:7]


def ccw(t):
    return t[1:] + t[:1]


K = int(input())
for turn in range(K):
    n, d = map(int, input().split())
    n -= 1
    before = history[0]
    after = list(history[-1])
    go = [0, 0, 0, 0]
    go[n] = d

    # 오른쪽
    for i in range(n, 3):
        if before[i][2] != before[i+1][6]:
            go[i+1] = -go[i]
    # 왼쪽
    for i in range(n, 0, -1):
        if before[i][6] != before[i-1][2]:
            go[i-1] = -go[i]

    for i in range(4):
        if go[i] == 1:
            after[i] = cw(after[i])
        elif go[i] == -1:
            after[i] = ccw(after[i])
    history.append(after)

# print(history)
last = history[-1]
print(int(last[0][0]) + int(last[1][0])*2 + int(last[2][0])*4 + int(last[3][0])*8)
