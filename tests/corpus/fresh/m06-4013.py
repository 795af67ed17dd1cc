# import sys
# sys.stdin = open("sample_input.txt", "r")

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    order = [tuple(map(int, input().split())) for _ in range(K)]

    for no, dr in order:
        state = [0] * 4     # 0 정지, 1 시계, -1 반시계
        state[no - 1] = dr
        # 오른쪽 자석들
        for r in range(no, 4):
            if mag[r - 1][2] ^ mag[r][6]:
                state[r] = -state[r - 1]
        # 왼쪽 자석들
        for l in range(no - 1):
            if mag[l][2] ^ mag[l + 1][6]:
                state[l] = -state[l + 1]

        for m in range(4):
            if state[m]:
                mag[m] = mag[m][-state[m]:] + mag[m][:-state[m]]

    ans = sum(mag[m][0] << m for m in range(4))
    print('#{} {}'.format(tc, ans))
