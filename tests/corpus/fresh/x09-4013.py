# 4013. [모의 SW 역량테스트] 특이한 자석
import sys
sys.stdin = open('sample_input (3).txt', 'r')


def pole(n, off):
    return jasuk[n][(arrow[n] + off) % 8]


T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    K = int(input())
    jasuk = [list(map(int, input().split())) for _ in range(4)]
    arrow = [0, 0, 0, 0]    # 빨간 화살표

    for _ in range(K):
        n, d = map(int, input().split())
        stack = [(n - 1, d)]
        rot = [0] * 4
        while stack:
            now, dd = stack.pop()
            rot[now] = dd
            if now - 1 >= 0 and rot[now - 1] == 0:
                if pole(now, 6) + pole(now - 1, 2) == 1:
                    stack.append((now - 1, -dd))
            if now + 1 < 4 and rot[now + 1] == 0:
                if pole(now, 2) + pole(now + 1, 6) == 1:
                    stack.append((now + 1, -dd))
        # print(rot)
        for i in range(4):
            arrow[i] -= rot[i]

    res = pole(0, 0) + pole(1, 0) * 2 + pole(2, 0) * 4 + pole(3, 0) * 8
    print('#{} {}'.format(test_case, res))
