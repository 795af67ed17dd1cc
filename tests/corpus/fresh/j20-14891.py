# 비트마스킹으로 풀어보기
import sys
read = sys.stdin.readline


def bit(x, pos):
    # pos: 12시부터 시계방향
    return (x >> (7 - pos)) & 1


def cw(x):
    return (x >> 1) | ((x & 1) << 7)


def ccw(x):
    return ((x << 1) & 0xFF) | (x >> 8)


def solve():
    g = [int(read(), 2) for _ in range(4)]
    for _ in range(int(read())):
        n, d = map(int, read().split())
        n -= 1
        link = [bit(g[i], 2) ^ bit(g[i + 1], 6) for i in range(3)]
        lo = hi = n
        while lo > 0 and link[lo - 1]:
            lo -= 1
        while hi < 3 and link[hi]:
            hi += 1
        for i in range(lo, hi + 1):
            dd = d if (i - n) % 2 == 0 else -d
            g[i] = cw(g[i]) if dd == 1 else ccw(g[i])
        # print([bin(x) for x in g])
    ans = 0
    for i in range(4):
        ans |= (g[i] & 1) << i
    return ans


if __name__ == "__main__":
    print(solve())
