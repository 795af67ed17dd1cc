# 특이한 자석
def 회전(lst, 방향):
    if 방향 == 1:
        return [lst[7]] + lst[:7]
    return lst[1:] + [lst[0]]


T = int(input())
for tc in range(T):
    K = int(input())
    자석 = [list(map(int, input().split())) for _ in range(4)]
    명령 = [list(map(int, input().split())) for _ in range(K)]

    for 번호, 방향 in 명령:
        번호 -= 1
        돌릴것 = [[번호, 방향]]
        # 왼쪽 확인
        i = 번호
        d = 방향
        while i >= 0:
            if 자석[i][6] != 자석[i-1][2]:
                d = -d
                돌릴것.append([i-1, d])
                i -= 1
            else:
                break
        # 오른쪽 확인
        i = 번호
        d = 방향
        while i < 3:
            if 자석[i][2] != 자석[i+1][6]:
                d = -d
                돌릴것.append([i+1, d])
                i += 1
            else:
                break
        # print(돌릴것)
        for i, d in 돌릴것:
            자석[i] = 회전(자석[i], d)

    ans = 자석[0][0] + 자석[1][0]*2 + 자석[2][0]*4 + 자석[3][0]*8
    print('#{} {}'.format(tc, ans))
