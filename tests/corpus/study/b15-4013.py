# 특이한 자석
def turn(arr, d):
    # arr = [arr[-1]] + arr[:7]
    pass


T = int(input())
for tc in range(1, T+1):
    K = int(input())
    magnet = [list(map(int, input().split())) for _ in range(4)]
    order = [list(map(int, input().split())) for _ in range(K)]

    for num, d in order:
        stack = [(num-1, d)]
        lst = {}
        while stack:
            x, y = stack.pop()
            lst[x] = y
            if x < 3 and x+1 not in lst and magnet[x][2] != magnet[x+1][6]:
                stack.append((x+1, -y))
            if x > 0 and x-1 not in lst and magnet[x][6] != magnet[x-1][2]:
                stack.append((x-1, -y))
        for x in lst:
            turn(magnet[x], lst[x])

    result = 0
    for i in range(4):
        result += magnet[i][0] * 2**i
    print(f'#{tc} {result}')
