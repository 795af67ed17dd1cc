# import sys
# sys.stdin = open("sample_input.txt", "r")

def dfs(n, d):
    visited[n] = 1
    # 옆에 자석 먼저 보고
    if n < 3 and visited[n+1] == 0:
        if jasuk[n][2] != jasuk[n+1][6]:
            dfs(n+1, -d)
    if n > 0 and visited[n-1] == 0:
        if jasuk[n][6] != jasuk[n-1][2]:
            dfs(n-1, -d)
    # 나 돌기
    if d == 1:
        jasuk[n].insert(0, jasuk[n].pop())
    else:
        jasuk[n].append(jasuk[n].pop(0))


T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    jasuk = [list(map(int, input().split())) for _ in range(4)]
    visited = [0] * 4
    for _ in range(K):
        x, y = map(int, input().split())
        dfs(x-1, y)
        # for j in jasuk: print(j)

    result = 0
    for i in range(4):
        if jasuk[i][0] == 1:  # S극
            result += 2 * i
    print(f'#{test_case} {result}')
