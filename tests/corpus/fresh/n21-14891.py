# 아이디어
# - 홀수번째끼리, 짝수번째끼리는 항상 같은 방향으로 돈다
# - 옆 톱니랑 극이 다르면 돈다

def cw(s):
    return s[-1] + s[:-1]

def ccw(s):
    return s[1:] + s[0]

g = [''] + [input() for _ in range(4)]
N, S = '1', '0'

for _ in range(int(input())):
    num, direction = map(int, input().split())
    move = {1: False, 2: False, 3: False, 4: False}
    move[num] = True

    for i in range(num + 1, 5):
        if g[i - 1][2] != g[i][6]:
            move[i] = True
    for i in reversed(range(1, num)):
        if g[i][2] != g[i + 1][6]:
            move[i] = True

    for i in move:
        if not move[i]:
            continue
        if i % 2 == num % 2 and direction == 1:
            g[i] = cw(g[i])
        elif i % 2 == num % 2 and direction == -1:
            g[i] = ccw(g[i])
        elif i % 2 != num % 2 and direction == 1:
            g[i] = ccw(g[i])
        elif i % 2 != num % 2 and direction == -1:
            g[i] = cw(g[i])

answer = 0
answer += 1 if g[1][0] == S else 0
answer += 2 if g[2][0] == S else 0
answer += 4 if g[3][0] == S else 0
answer += 8 if g[4][0] == S else 0
print(answer)
