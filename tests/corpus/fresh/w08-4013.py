import sys
sys.stdin = open("sample_input.txt", "r")

# 특이한 자석
# 빨간 화살표 위치가 0번
# 1. 돌릴 자석 찾기
# 2. 한번에 돌리기
# 3. 점수


def spin(m, d):
    if d == 1:
        x = m.pop(0)
        m.append(x)
    else:
        x = m.pop()
        m.insert(0, x)


def find(n, d):
    todo = [(n, d)]
    nd = d
    for i in range(n, 3):
        if magnet[i][2] != magnet[i+1][6]:
            nd = -nd
            todo.append((i+1, nd))
        else:
            break
    nd = d
    for i in range(n-1, 0, -1):
        if magnet[i][2] != magnet[i+1][6]:
            nd = -nd
            todo.append((i, nd))
        else:
            break
    return todo


def find2(n, d):
    stack = [n]
    used = [0, 0, 0, 0]
    while stack:
        now = stack.pop()
        used[now] = 1
    return


T = int(input())
for tc in range(1, T+1):
    K = int(input())
    magnet = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]
    # print(magnet)
    # print(info)
    N = len(magnet)

    for n, d in info:
        res = find(n-1, d)
        # print(res)
        for r in res:
            spin(magnet[r[0]], r[1])

    total = 0
    for i in range(4):
        if magnet[i][0]:
            total += 2**i
        print('#{} {}'.format(tc, total))
