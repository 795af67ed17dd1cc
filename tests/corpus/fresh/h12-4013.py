# import sys
# sys.stdin = open("sample_input.txt", "r")

def turn(arr, d):
    new = [0] * 8
    for i in range(8):
        new[i] = arr[(i + d) % 8]
    return new

# def chain(n, d):
#     if m[n][2] != m[n+1][6]:
#         chain(n+1, -d)
#     if m[n][6] != m[n-1][2]:
#         chain(n-1, -d)
# 재귀 안끝남..

T = int(input())
for tc in range(T):
    K = int(input())
    m = [[]]
    for _ in range(4):
        m.append(list(map(int, input().split())))

    for _ in range(K):
        n, d = map(int, input().split())
        L = False
        R = False
        if n != 1 and m[n][6] != m[n - 1][2]:
            L = True
        if n != 4 and m[n][2] != m[n + 1][6]:
            R = True
        m[n] = turn(m[n], d)
        if L:
            m[n - 1] = turn(m[n - 1], -d)
        if R:
            m[n + 1] = turn(m[n + 1], -d)

    score = 0
    for i in range(1, 5):
        if m[i][0]:
            score += 2 ** (i - 1)
    print('#{} {}'.format(tc, score))
