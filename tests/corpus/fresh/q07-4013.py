'''
특이한 자석
N극 0 / S극 1
1. 돌릴 자석 큐에 넣기
2. bfs로 옆에꺼 확인
3. 한번에 돌리기
'''
# import sys
# sys.stdin = open('4013.txt')

T = int(input())
for test_case in range(T):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    order = [list(map(int, input().split())) for _ in range(K)]
    used = [0] * 4

    for n, d in order:
        q = [(n - 1, d)]
        used[n - 1] = 1
        todo = []
        while q:
            x, dd = q.pop(0)
            todo.append((x, dd))
            for nx, me, you in ((x - 1, 6, 2), (x + 1, 2, 6)):
                if 0 <= nx < 4 and not used[nx]:
                    if arr[x][me] != arr[nx][you]:
                        used[nx] = 1
                        q.append((nx, -d))
        # print(todo)
        for x, dd in todo:
            if dd == 1:
                arr[x] = arr[x][-1:] + arr[x][:-1]
            else:
                arr[x] = arr[x][1:] + arr[x][:1]

    res = 0
    for i in range(4):
        res += arr[i][0] << i
    print('#{} {}'.format(test_case, res))
