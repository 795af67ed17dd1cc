# 특이한 자석
jaseok = []

def spread(i, d, seen):
    seen.add(i)
    for nb, mine, yours in ((i-1, 6, 2), (i+1, 2, 6)):
        if nb in range(4) and nb not in seen:
            if jaseok[i][mine] + jaseok[nb][yours] == 1:   # N+S
                spread(nb, -d, seen)
    jaseok[i] = jaseok[i][-d:] + jaseok[i][:-d]

T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    for _ in range(4):
        jaseok.append(tuple(map(int, input().split())))
    for _ in range(K):
        a, b = map(int, input().split())
        spread(a-1, b, set())
    res = 0
    for i in range(4):
        res += jaseok[i][0] << i
    print('#', test_case, res)
