# import sys
# sys.stdin = open("sample_input.txt", "r")

def 회전(번호, 방향):
    if 방향 == 1:
        자석[번호] = 자석[번호][7:] + 자석[번호][:7]
    else:
        자석[번호] = 자석[번호][1:] + 자석[번호][:1]

T = int(input())
점수 = 0
for tc in range(1, T+1):
    K = int(input())
    자석 = [list(map(int, input().split())) for _ in range(4)]
    used = []

    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        stack = [[n, d]]
        # 자성이 다르면 반대로 돈다
        for j in range(n, 3):
            if 자석[j][2] == 자석[j+1][6]:
                break
            stack.append([j+1, -d])
        for j in range(n, 0, -1):
            if 자석[j][6] == 자석[j-1][2]:
                break
            stack.append([j-1, -d])
        while stack:
            x, y = stack.pop()
            회전(x, y)

    for j in range(4):
        if 자석[j][0]:
            점수 += 2 ** j
    print('#{} {}'.format(tc, 점수))
