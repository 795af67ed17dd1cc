# import sys
# sys.stdin = open('sample_input.txt', 'r')

def turn(idx, d):
    if d == 1:
        arr[idx] = [arr[idx][-1]] + arr[idx][:-1]
    else:
        arr[idx] = arr[idx][1:] + [arr[idx][0]]


def dfs(idx, d):
    visited[idx] = 1
    # 오른쪽 자석
    if idx < 3 and not visited[idx + 1]:
        if arr[idx][2] != arr[idx + 1][6]:
            dfs(idx + 1, -d)
    # 왼쪽 자석
    if idx > 0 and not visited[idx - 1]:
        if arr[idx][6] != arr[idx - 1][2]:
            dfs(idx - 1, -d)
    turn(idx, d)


T = int(input())
for tc in range(T):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    visited = [0] * 4

    for _ in range(K):
        num, di = map(int, input().split())
        dfs(num - 1, di)
        # for row in arr:
        #     print(*row)

    res = 0
    for i in range(4):
        if arr[i][0]:
            res += 2 ** i

    print('#{} {}'.format(tc, res))
