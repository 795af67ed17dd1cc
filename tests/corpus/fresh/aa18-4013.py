# 특이한 자석
# import sys
# sys.stdin = open("4013.txt")

def cw(arr):
    return [arr[7], arr[0], arr[1], arr[2], arr[3], arr[4], arr[5], arr[6]]


def ccw(arr):
    return [arr[1], arr[2], arr[3], arr[4], arr[5], arr[6], arr[7], arr[0]]


def spread(now, d):
    rot[now] = d
    # 오른쪽
    try:
        if rot[now + 1] == 0 and jasuk[now][2] != jasuk[now + 1][6]:
            spread(now + 1, -d)
    except IndexError:
        pass
    # 왼쪽
    try:
        if rot[now - 1] == 0 and jasuk[now][6] != jasuk[now - 1][2]:
            spread(now - 1, -d)
    except IndexError:
        pass


def calc():
    total = 0
    w = 1
    for j in jasuk:
        if j[0] == 1:
            total += w
        w = w * 2
    return total


T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    jasuk = []
    for _ in range(4):
        jasuk.append(list(map(int, input().split())))
    flag = True

    for _ in range(K):
        no, d = map(int, input().split())
        rot = [0, 0, 0, 0]
        spread(no - 1, d)
        # print(rot)
        for i in range(4):
            if rot[i] == 1:
                jasuk[i] = cw(jasuk[i])
            elif rot[i] == -1:
                jasuk[i] = ccw(jasuk[i])
            else:
                continue

    res = calc()
print(f'#{test_case} {res}')
