# 4013. 특이한 자석
# 풀다 만 것 (스터디 전까지 고치기)

T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    M = [0] + [input().split() for _ in range(4)]
    arrow = [0, 0, 0, 0, 0]     # 화살표가 가리키는 인덱스

    for _ in range(K):
        mn, md = map(int, input().split())

    link = []
    for i in range(1, 4):
        r = M[i][(arrow[i] + 2) % 8]
        l = M[i + 1][(arrow[i + 1] + 5) % 8]
        if r != l:
            link.append((i, i + 1))

    arrow[mn] = (arrow[mn] - md) % 8
    for x, y in link:
        if x == mn:
            pass
            # arrow[y] += md
        elif y == mn:
            pass

    result = 0
    for i in range(1, 5):
        result += int(M[i][arrow[i]]) * 2 ** (i - 1)

    print('#', test_case, result)
