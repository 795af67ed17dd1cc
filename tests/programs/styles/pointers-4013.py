T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    top = [0, 0, 0, 0]
    for _ in range(K):
        num, d = map(int, input().split())
        num -= 1
        move = [0] * 4
        move[num] = d
        for i in range(num, 3):
            if mag[i][(top[i] + 2) % 8] != mag[i + 1][(top[i + 1] + 6) % 8]:
                move[i + 1] = -move[i]
        for i in range(num, 0, -1):
            if mag[i][(top[i] + 6) % 8] != mag[i - 1][(top[i - 1] + 2) % 8]:
                move[i - 1] = -move[i]
        for i in range(4):
            top[i] = (top[i] - move[i]) % 8
    result = 0
    for i in range(4):
        result += mag[i][top[i]] * (2 ** i)
    print(f"#{tc} {result}")
