# 특이한 자석
# 14:10 시작

def cw(m):
    last = m[7]
    for i in range(7, 0, -1):
        m[i] = m[i-1]
    m[0] = last

def ccw(m):
    first = m[0]
    for i in range(7):
        m[i] = m[i+1]
    m[7] = first

for test_case in range(int(input())):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    info = [tuple(map(int, input().split())) for _ in range(K)]

    for no, d in info:
        chk = [0, 0, 0, 0]
        chk[no-1] = d
        for i in range(no-1, 3):
            if mag[i][3] != mag[i+1][6]:  # 3시 방향
                chk[i+1] = chk[i] * -1
        # 왼쪽은 거꾸로..?
        # for i in range(no-1, 0):
        #     if mag[i][6] != 
        print('chk', chk)
        for i in range(4):
            if chk[i] == 1:
                cw(mag[i])
            elif chk[i] == -1:
                ccw(mag[i])

    ans = mag[0][0] + 2*mag[1][0] + 4*mag[2][0] + 8*mag[3][0]
    print(f'#{test_case} {ans}')
