# 4013. 특이한 자석
# import sys
# sys.stdin = open("sample_input.txt", "r")

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    order = [list(map(int, input().split())) for _ in range(K)]

    for no, di in order:
        no -= 1
        stack = [(no, di)]
        p = no
        while p < 3 and mag[p][2] != mag[p+1][6]:
            di *= -1
            p += 1
            stack.append((p, di))
        p = no
        while p > 0 and mag[p][6] != mag[p-1][2]:
            di *= -1
            p -= 1
            stack.append((p, di))

        while stack:    # 한번에 회전
            x, y = stack.pop()
            if y == 1:
                mag[x] = [mag[x][7]] + mag[x][:7]
            else:
                mag[x] = mag[x][1:] + [mag[x][0]]

    result = 0
    for i in range(4):
        if mag[i][0]:   # 빨간 화살표
            result += i+1
    print('#{} {}'.format(tc, result))
