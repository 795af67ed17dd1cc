import sys
# sys.stdin = open('sample_input.txt', 'r')

'''
특이한 자석
빨간 화살표 = 0번
오른쪽 날 2 / 왼쪽 날 6
'''
def dfs(n, d, done=[]):
    done.append(n)
    if n+1 in mag and n+1 not in done:
        if mag[n][2] != mag[n+1][6]:
            dfs(n+1, -d, done)
    if n-1 in mag and n-1 not in done:
        if mag[n][6] != mag[n-1][2]:
            dfs(n-1, -d, done)
    # 돌아오면서 회전
    mag[n] = mag[n][-d:] + mag[n][:-d]


T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    K = int(input())
    mag = {}
    for i in 1, 2, 3, 4:
        mag[i] = input().split()
    flag = False
    for _ in range(K):
        a, b = map(int, input().split())
        dfs(a, b)
        # for m in mag: print(mag[m])
    ans = int(mag[4][0] + mag[3][0] + mag[2][0] + mag[1][0], 2)
    print('#{} {}'.format(test_case, ans))
