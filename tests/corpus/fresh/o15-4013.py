# import sys
# sys.stdin = open('4013_input.txt')

T = int(input())
for tc in range(1, T+1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    red = [0, 0, 0, 0]      # 빨간 화살표 위치

    for _ in range(K):
        m, d = map(int, input().split())
        m -= 1
        move = [0] * 4
        move[m] = d

        i = m
        while i < 3 and arr[i][(red[i]+2) % 8] != arr[i+1][(red[i+1]+6) % 8]:
            move[i+1] = -move[i]
            i += 1
        i = m
        while i >= 0 and arr[i][(red[i]+6) % 8] != arr[i-1][(red[i-1]+2) % 8]:
            move[i-1] = -move[i]
            i -= 1

        # 시계방향이면 화살표는 뒤로 한칸
        for i in range(4):
            red[i] = (red[i] - move[i]) % 8
        # print(move, red)

    result = 0
    for i in range(4):
        if arr[i][red[i]]:
            result += 1 << i
    print('#{} {}'.format(tc, result))
