T = int(input())
top = [0] * 5   # 빨간 화살표

def move(n, d, side):
    r = mg[n][(top[n] + 2) % 8]
    l = mg[n][(top[n] + 6) % 8]
    top[n] = (top[n] - d) % 8
    if side <= 0 and n > 1 and l != mg[n-1][(top[n-1] + 2) % 8]:
        move(n-1, -d, -1)
    if side >= 0 and n < 4 and r != mg[n+1][(top[n+1] + 6) % 8]:
        move(n+1, -d, 1)

for test_case in range(1, T + 1):
    K = int(input())
    mg = [[]] + [input().split() for _ in range(4)]
    for _ in range(K):
        x, y = map(int, input().split())
        move(x, y, 0)
    # print(top)  # 1번은 맞는데 ㅠㅠ
    total = 0
    for n in range(4, 0, -1):
        total = total * 2 + int(mg[n][top[n]])
    print('#{} {}'.format(test_case, total))
