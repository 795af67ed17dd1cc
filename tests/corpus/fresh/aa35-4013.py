T = int(input())


def turn(m, d):
    if d == 1:
        m = m[7:] + m[:7]
    elif d == -1:
        m = m[1:] + m[:1]


def debug(ms):
    for m in ms:
        print(*m)
    print('=' * 15)


for t in range(T):
    K = int(input())
    ms = [[0] * 8] * 4
    for i in range(4):
        data = input().split()
        for j in range(8):
            ms[i][j] = int(data[j])

    for k in range(K):
        n, d = map(int, input().split())
        n = n - 1
        ds = [0] * 4
        ds[n] = d
        l_stop = False
        r_stop = False
        # 한칸씩 양쪽으로 퍼짐
        for step in range(1, 4):
            l = n - step
            r = n + step
            if l < 0:
                l_stop = True
            if r > 3:
                r_stop = True
            if l_stop == False:
                if ms[l][2] != ms[l + 1][6]:
                    ds[l] = d * (-1) ** step
                else:
                    l_stop = True
            if r_stop == False:
                if ms[r][6] != ms[r - 1][2]:
                    ds[r] = d * (-1) ** step
                else:
                    r_stop = True

        for i in range(4):
            turn(ms[i], ds[i])
        # debug(ms)

    ans = ms[0][0] + ms[1][0] * 2 + ms[2][0] * 4 + ms[3][0] * 8
    print('#', t + 1, ans)
