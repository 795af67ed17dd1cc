for tc in range(int(input())):
    K = int(input())
    jasuk = {}
    for i in range(1, 5):
        jasuk[i] = input().split()
    L = [0, 6, 6, 6, 6]
    R = [0, 2, 2, 2, 2]
    # red = [0, 0, 0, 0, 0]

    for _ in range(K):
        no, d = map(int, input().split())
        move = {no: d}
        for i in range(no + 1, 5):
            if i - 1 in move and jasuk[i - 1][R[i - 1]] != jasuk[i][L[i]]:
                move[i] = move[i - 1] * -1
        for i in range(no - 1, 0, -1):
            if i + 1 in move and jasuk[i + 1][L[i + 1]] != jasuk[i][R[i]]:
                move[i] = move[i + 1] * -1
        for key, val in move.items():
            L[key] += val
            R[key] += val
            if L[key] == 8:
                L[key] = 0
            if L[key] == -1:
                L[key] = 7
            if R[key] == 8:
                R[key] = 0
            if R[key] == -1:
                R[key] = 7

    ans = 0
    for i in range(1, 5):
        red = (R[i] + 2) % 8  # 화살표
        if jasuk[i][red] == '1':
            ans += 2 ** (i - 1)
    print(f'#{tc + 1} {ans}')
