# 특이한 자석 (실패)
T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    m = [0]
    for i in range(4):
        m.append(input().split())
    info = []
    for i in range(K):
        info.append(list(map(int, input().split())))

    for num, rot in info:
        lst = [0, 0, 0, 0, 0]
        lst[num] = rot
        for i in range(1, 5):
            if i == num:
                continue
            # 거리가 홀수면 반대방향
            if abs(i - num) % 2:
                r = -rot
            else:
                r = rot
            if i < num and m[i][3] != m[i+1][6]:
                lst[i] = r
            elif i > num and m[i-1][3] != m[i][6]:
                lst[i] = r
        print(num, rot, lst)

        for i in range(1, 5):
            if lst[i] == 1:
                m[i] = m[i][1:] + m[i][:1]
            if lst[i] == -1:
                m[i] = m[i][7:] + m[i][:7]

    total = 0
    for i in range(1, 5):
        total += int(m[i][0]) * 2 ** (i-1)
    print(total)
