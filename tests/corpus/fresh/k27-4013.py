def pole(n, k):
    return arr[n][(red[n] + k) % 8]

def check(n, d, step):
    nn = n + step
    if not 0 <= nn < 4:
        return
    l, r = min(n, nn), max(n, nn)
    if pole(l, 2) + pole(r, 6) == 1:    # 하나는 N 하나는 S
        check(nn, -d, step)
        red[nn] = (red[nn] + d) % 8

for test_case in range(1, int(input()) + 1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    red = [0] * 4   # 화살표 위치
    for _ in range(K):
        n, d = map(int, input().split())
        check(n - 1, d, -1)
        check(n - 1, d, 1)
        red[n - 1] = (red[n - 1] - d) % 8

    pts = [pole(i, 0) * (2 ** i) for i in range(4)]
    # print(red, pts)
    sum = sum(pts)
    print(f'#{test_case} {sum}')
