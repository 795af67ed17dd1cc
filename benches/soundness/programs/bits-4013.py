def turn(i, way, side):
    if side <= 0 and i > 0 and (m[i - 1] >> 2 & 1) != (m[i] >> 6 & 1):
        turn(i - 1, -way, -1)
    if side >= 0 and i < 3 and (m[i] >> 2 & 1) != (m[i + 1] >> 6 & 1):
        turn(i + 1, -way, 1)
    if way == 1:
        m[i] = m[i] << 1 & 255 | m[i] >> 7
    else:
        m[i] = m[i] >> 1 | (m[i] & 1) << 7


for case in range(int(input())):
    k = int(input())
    m = [0] * 4
    for i in range(4):
        teeth = input().split()
        for j in range(8):
            if teeth[j] == "1":
                m[i] += 1 << j
    for _ in range(k):
        number, way = map(int, input().split())
        turn(number - 1, way, 0)
    score = m[0] % 2 + m[1] % 2 * 2 + m[2] % 2 * 4 + m[3] % 2 * 8
    print("#" + str(case + 1), score)
