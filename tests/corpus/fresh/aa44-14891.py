import sys


def to_list(s):
    res = []
    for c in s:
        if c == '0' or c == '1':
            res.append(c == '1')
    return res


def one_step(g, d):
    if d == -1:
        g.reverse()
    g.insert(0, g.pop())
    if d == -1:
        g.reverse()


def move(n, d):
    # 돌기 전 양 옆 극
    L = [g[6] for g in G]
    R = [g[2] for g in G]
    one_step(G[n], d)

    sign = d
    for i in reversed(range(n)):
        if R[i] == L[i + 1]:
            return
        sign = -sign
        one_step(G[i], sign)

    sign = d
    for i in range(n + 1, 4):
        if R[i - 1] == L[i]:
            return
        sign = -sign
        one_step(G[i], sign)


def solution():
    idx = 5
    for _ in range(K):
        n, d = lines[idx].split()
        move(int(n) - 1, int(d))
        idx += 1
        # print([''.join(str(int(x)) for x in g) for g in G])
    point = 0
    for i in range(4):
        if G[i][0]:
            point += 1 << i
    return point


if __name__ == "__main__":
    # lines = open('test.txt').readlines()
    lines = sys.stdin.readlines()
    G = [to_list(lines[0]), to_list(lines[1]), to_list(lines[2]), to_list(lines[3])]
    K = int(lines[4])
    print(solution())
