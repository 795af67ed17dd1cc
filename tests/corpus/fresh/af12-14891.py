# 간호 인계할 때처럼 오더 먼저 다 적고 나중에 수행
chart = [bytearray(input().strip(), 'ascii') for _ in range(4)]
n = int(input())

while n > 0:
    bed, order = map(int, input().split())
    bed -= 1
    todo = [(bed, order)]

    r, o = bed, order
    while r < 3:
        if chart[r][2] != chart[r+1][6]:
            r += 1
            o *= -1
            todo.append((r, o))
        else:
            break

    l, o = bed, order
    while l > 0:
        if chart[l][6] != chart[l-1][2]:
            l -= 1
            o *= -1
            todo.append((l, o))

    for b, o in todo:
        two = chart[b] * 2
        chart[b] = two[7:15] if o == 1 else two[1:9]
    n -= 1

print(sum((chart[i][0] - 48) * 2**i for i in range(4)))
