from collections import deque

T = int(input())

for test_case in range(1, T + 1):
    K = int(input())
    magnets = [deque(map(int, input().split())) for _ in range(4)]

    # 맞닿은 날의 자성이 다르면 True
    touch = [magnets[i][2] != magnets[i + 1][6] for i in range(3)]

    for _ in range(K):
        m, d = map(int, input().split())
        m -= 1
        magnets[m].rotate(d)

        p = m
        while p < 3 and touch[p]:
            p += 1
            magnets[p].rotate(-d)
        p = m
        while p > 0 and touch[p - 1]:
            p -= 1
            magnets[p].rotate(-d)

    ans = 0
    for idx, mg in enumerate(magnets):
        ans += mg[0] * 2 ** idx

print("#%d %d" % (test_case, ans))
