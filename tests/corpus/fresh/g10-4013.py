# SWEA 4013 특이한 자석
# import sys
# sys.stdin = open('sample_input.txt', 'r')

def rotate(idx, d):
    if d == 1:
        mag[idx] = [mag[idx][-1]] + mag[idx][:-1]
    else:
        mag[idx] = mag[idx][1:] + [mag[idx][0]]


T = int(input())
for tc in range(1, T+1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]

    for num, d in info:
        num -= 1
        # 자성이 다르면 True
        diff = []
        for i in range(3):
            diff.append(mag[i][2] != mag[i+1][6])

        now = d
        for i in range(num, 4):
            rotate(i, now)
            if i == 3 or not diff[i]:
                break
            now = -now

        now = d
        for i in range(num, -1, -1):
            rotate(i, now)
            if i == 0 or not diff[i-1]:
                break
            now = -now

    result = 0
    for i in range(4):
        result += mag[i][0] * (2 ** i)
    print('#', tc, result)
