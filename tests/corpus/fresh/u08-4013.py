import sys
sys.stdin = open('4013_input.txt', 'r')


def dfs(idx, direction, seen=[]):
    seen.append(idx)
    # 오른쪽 자석
    if idx < 3 and idx + 1 not in seen:
        if arr[idx][2] != arr[idx + 1][6]:
            dfs(idx + 1, -direction, seen)
    # 왼쪽 자석
    if idx > 0 and idx - 1 not in seen:
        if arr[idx][6] != arr[idx - 1][2]:
            dfs(idx - 1, -direction, seen)

    if direction == 1:
        arr[idx] = [arr[idx][7]] + arr[idx][:7]
    else:
        arr[idx] = arr[idx][1:] + [arr[idx][0]]


T = int(input())
for tc in range(1, T + 1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]

    for number, direction in info:
        dfs(number - 1, direction)

    result = 0
    for i, point in enumerate([1, 2, 4, 8]):
        result += arr[i][0] * point
    print('#{} {}'.format(tc, result))
