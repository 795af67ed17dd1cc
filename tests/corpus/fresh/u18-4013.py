# 4013. [모의 SW 역량테스트] 특이한 자석
# 미완

def right_check(n, d):
    nal = (red[n] + 2) % 8
    for m in range(n + 1, 4):
        if magnet[n][nal] != magnet[m][(red[m] + 6) % 8]:
            d = -d
            plan[m] = d
        else:
            return


def left_check(n, d):
    # for m in range(n, 0, -1):
    #     if magnet[m][red[m] - 2]
    pass


for test_case in range(1, int(input()) + 1):
    K = int(input())
    magnet = [input().split() for _ in range(4)]
    red = [0, 0, 0, 0]  # 빨간 화살표 위치

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        plan = [0] * 4
        plan[n] = d
        right_check(n, d)
        left_check(n, d)
        for m in range(4):
            red[m] = (red[m] - plan[m]) % 8

    hap = 0
    for m in range(4):
        if magnet[m][red[m]] == '1':
            hap += m + 1
    print('#', test_case, hap)
