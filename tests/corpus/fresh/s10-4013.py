# 특이한 자석
T = int(input())
for test_case in range(T):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    p = [0, 0, 0, 0]  # 빨간 화살표 위치

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        move = [0] * 4
        move[n] = d
        for i in range(n, 3):
            if arr[i][(p[i]+2) % 8] != arr[i+1][(p[i]+6) % 8]:
                move[i+1] = -move[i]
        for i in range(n, 0):
            if arr[i][(p[i]+6) % 8] != arr[i-1][(p[i-1]+2) % 8]:
                move[i-1] = -move[i]
        for i in range(4):
            p[i] = (p[i] + move[i]) % 8
        # print(move, p)

    ans = 0
    for i in range(4):
        if arr[i][p[i]]:
            ans += 2 ** i
    print('#{} {}'.format(test_case, ans))
