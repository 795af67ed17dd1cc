# import sys
# sys.stdin = open('sample_input.txt', 'r')

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    top = [0, 0, 0, 0]   # 빨간 화살표 위치

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        todo = [(n, d)]

        nd = d
        for i in range(n, 3):
            if mag[i][(top[i]+2) % 8] == mag[i+1][(top[i+1]+6) % 8]:
                break
            nd *= -1
            todo.append((i+1, nd))
        nd = d
        for i in range(n, 0, -1):
            if mag[i][(top[i]+6) % 8] == mag[i-1][(top[i-1]+2) % 8]:
                break
            nd *= -1
            todo.append((i-1, nd))

        for i, x in todo:
            top[i] = (top[i] + x) % 8

    res = 0
    for i in range(4):
        if mag[i][top[i]]:
            res += 1 << i
    print('#{} {}'.format(tc, res))
