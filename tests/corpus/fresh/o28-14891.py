g = [list(map(int, list(input()))) for i in range(4)]
K = int(input())
score = [1, 2, 4, 8]

i = 0
while i < K:
    N, D = map(int, input().split())
    stack = [[N - 1, D]]
    done = []   # 회전 확정된 애들
    seen = [N - 1]
    while len(stack) != 0:
        x, dd = stack.pop()
        done.append([x, dd])
        if x != 3 and x + 1 not in seen and g[x][2] != g[x + 1][6]:
            seen.append(x + 1)
            stack.append([x + 1, dd * (-1)])
        if x != 0 and x - 1 not in seen and g[x][6] != g[x - 1][2]:
            seen.append(x - 1)
            stack.append([x - 1, dd * (-1)])
    # print("done =", done)

    for i, dd in done:
        if dd == 1:   # 맨 뒤 빼서 맨 앞에
            last = g[i][7]
            g[i].remove(last)
            g[i].insert(0, last)
        else:         # 맨 앞 빼서 맨 뒤에
            first = g[i][0]
            g[i].remove(first)
            g[i].append(first)
    i += 1

answer = 0
for i in range(4):
    answer = answer + g[i][0] * score[i]
print(answer)
