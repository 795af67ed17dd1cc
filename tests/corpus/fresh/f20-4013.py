# 특이한 자석
for tc in range(1, int(input())+1):
    K = int(input())
    M = [input().split() for _ in range(4)]
    red = [0]*4     # 빨간 화살표 위치

    def nal(i, p):
        return M[i][(red[i]+p) % 8]

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        lst = [n]
        for i in range(n, 3):
            if nal(i, 2) == nal(i+1, 6):
                continue
            lst.append(i+1)
        for i in range(n, 0, -1):
            if nal(i, 6) == nal(i-1, 2):
                break
            lst.append(i-1)
        for i in lst:
            red[i] -= d * (-1)**abs(i-n)

    print(f'#{tc} {sum(int(nal(i, 0)) << i for i in range(4))}')
