def clock(li):
    li.insert(0, li.pop())


def anti(li):
    li.append(li.pop(0))


def act(i, d):
    if d == 1:
        clock(now[i])
    else:
        anti(now[i])


now = []
for _ in range(4):
    now.append([int(x) for x in input().strip()])

N = int(input())
for _ in range(N):
    w, d = map(int, input().split())
    w = w - 1
    before = now.copy()  # 돌리기 전 상태
    act(w, d)

    dd = d
    for i in range(w, 3):
        if before[i][2] + before[i + 1][6] != 1:
            break
        dd = -dd
        act(i + 1, dd)

    dd = d
    for i in range(w, 0, -1):
        if before[i][6] + before[i - 1][2] != 1:
            break
        dd = -dd
        act(i - 1, dd)

# for x in now:
#     print(*x)
print(now[0][0] + 2 * now[1][0] + 4 * now[2][0] + 8 * now[3][0])
