'''
접근: 진짜 돌리지 말고 12시 인덱스만 들고 다니기 (멘토님 힌트)
시간복잡도 O(K)
'''
W = [input() for _ in range(4)]
head = [0, 0, 0, 0]


def 극(g, pos):
    return W[g][(head[g] + pos) % 8]


for _ in range(int(input())):
    g, way = map(int, input().split())
    g = g - 1
    mv = [0] * 4
    mv[g] = way
    p = g
    while p > 0 and 극(p, 6) != 극(p - 1, 2):
        mv[p - 1] = -mv[p]
        p -= 1
    p = g
    while p < 3 and 극(p, 2) != 극(p + 1, 6):
        mv[p + 1] = -mv[p]
        p += 1
    for i in range(4):
        head[i] = (head[i] + mv[i]) % 8
    # print(head, mv)

dap = 0
for i in range(4):
    if 극(i, 0) == '1':  # S극
        dap += 2 * i
print(dap)
