# 톱니바퀴
# 골드5 / 1시간 20분

wheel = [[0] * 8 for _ in range(4)]
for i in range(4):
    s = input()
    for j in range(8):
        if s[j] == '1':
            wheel[i][j] = 'S'
        else:
            wheel[i][j] = 'N'


def opposite(x):
    if x == 'cw':
        return 'ccw'
    elif x == 'ccw':
        return 'cw'


def do(i, how):
    w = wheel[i]
    if how == 'cw':
        w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7] = w[7], w[0], w[1], w[2], w[3], w[4], w[5], w[6]
    elif how == 'ccw':
        w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7] = w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[0]


K = int(input())
for turn in range(K):
    a, b = map(int, input().split())
    state = ['stop', 'stop', 'stop', 'stop']
    if b == 1:
        state[a - 1] = 'cw'
    else:
        state[a - 1] = 'ccw'

    # 옆으로 전달
    for repeat in range(2):
        for i in range(3):
            pair = wheel[i][2] + wheel[i + 1][6]
            if pair == 'NN' or pair == 'SS':
                continue
            if state[i] != 'stop' and state[i + 1] == 'stop':
                state[i + 1] = opposite(state[i])
            elif state[i] == 'stop' and state[i + 1] != 'stop':
                state[i] = opposite(state[i + 1])
    # print(turn, state)

    for i in range(4):
        do(i, state[i])

ans = 0
for i, p in zip(range(4), (1, 2, 4, 8)):
    if wheel[i][0] == 'S':
        ans += p
print(ans)
