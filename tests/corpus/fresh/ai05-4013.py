# 특이한 자석
def find(n, d, todo=[]):
    todo.append((n, d))
    done = [t[0] for t in todo]
    if n + 1 < 4 and n + 1 not in done:
        if mag[n][2] != mag[n + 1][6]:
            find(n + 1, -d, todo)
    if n - 1 >= 0 and n - 1 not in done:
        if mag[n][6] != mag[n - 1][2]:
            find(n - 1, -d, todo)
    return todo

T = int(input())
total = 0
for tc in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    order = [list(map(int, input().split())) for _ in range(K)]
    visited = [0] * 4

    for n, d in order:
        lst = find(n - 1, d)
        # print(lst)
        for x, y in lst:
            if y == 1:  # 시계
                tmp = mag[x].pop()
                mag[x].insert(0, tmp)
            else:  # 반시계
                tmp = mag[x].pop(0)
                mag[x].append(tmp)

    if mag[0][0]:
        total += 1
    if mag[1][0]:
        total += 2
    if mag[2][0]:
        total += 4
    if mag[3][0]:
        total += 8
    print('#{} {}'.format(tc, total))
