# import sys
# sys.stdin = open('sample_input.txt')

def spin(m, d):
    if d == 1:
        return [m[-1]] + m[:-1]
    return m[1:] + [m[0]]


def bfs(s, d):
    q = [[s, d]]
    visited[s] = 1
    lst = []
    while q:
        c, cd = q.pop(0)
        lst.append([c, cd])
        for dx, me, you in ((-1, 6, 2), (1, 2, 6)):
            nx = c + dx
            if 0 <= nx < 4 and visited[nx] == 0:
                if jaseok[c][me] + jaseok[nx][you] == 1:  # N, S 하나씩
                    visited[nx] = 1
                    q.append([nx, -cd])
    return lst


T = int(input())
for tc in range(T):
    K = int(input())
    jaseok = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]
    visited = [0] * 4

    for s, d in info:
        for c, cd in bfs(s - 1, d):
            jaseok[c] = spin(jaseok[c], cd)

    res = jaseok[0][0] + jaseok[1][0] * 2 + jaseok[2][0] * 4 + jaseok[3][0] * 8
    print('#{} {}'.format(tc, res))
