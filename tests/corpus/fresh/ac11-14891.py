from collections import deque

saw = [deque(map(int, input())) for _ in range(4)]
k = int(input())


def check_R(i, d, res):
    while True:
        try:
            if saw[i][2] != saw[i + 1][6]:
                d = -d
                res[i + 1] = d
                i += 1
            else:
                break
        except IndexError:
            break


def check_L(i, d, res):
    while True:
        try:
            if saw[i][6] != saw[i - 1][2]:
                d = -d
                res[i - 1] = d
                i -= 1
            else:
                break
        except IndexError:
            break


# 처음 생각 -> 너무 길어져서 포기
# if n == 1:
#     if saw[0][2] != saw[1][6]:
#         if saw[1][2] != saw[2][6]:
#             if

for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    res = [0] * 4  # 0이면 가만히
    res[n] = d
    check_R(n, d, res)
    check_L(n, d, res)
    # print('res', res)
    for j in range(4):
        saw[j].rotate(res[j])

answer = 0
for i in range(4):
    if saw[i][0] == 0:  # N극 0점
        answer += 0
    else:
        answer += 2^i
print(answer)
