# SWEA 4013 [모의 SW 역량테스트] 특이한 자석
from pprint import pprint

for tc in range(1, int(input())+1):
    K = int(input())
    # 32칸 한줄로
    M = []
    for _ in range(4):
        M += list(map(int, input().split()))
    info = [tuple(map(int, input().split())) for _ in range(K)]
    res = 0

    for no, di in info:
        stack = [(no-1, di)]
        final = {}
        while stack:
            c, d = stack.pop()
            if c in final: continue
            final[c] = d
            if c < 3 and M[c*8+2] == M[c*8+14]:
                stack.append((c+1, -d))
            if c > 0 and M[c*8+6] == M[c*8-6]:
                stack.append((c-1, -d))

        for c, d in final.items():
            part = M[c*8:c*8+8]
            if d == 1:
                part.append(part.pop(0))
            else:
                part.insert(0, part.pop())
            M[c*8:c*8+8] = part
        # pprint(M)

    for i in range(4):
        if M[i*8]:
            res += 2**i
    print('#', tc, res)
