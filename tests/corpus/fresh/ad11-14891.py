from collections import deque

saw = [deque(input()) for _ in range(4)]
cnt = int(input())

while cnt > 0:
    cnt -= 1
    no, way = map(int, input().split())
    no -= 1
    before = saw.copy()   # 돌리기 전 상태
    saw[no].rotate(way)

    w = way
    p = no
    while p < 3 and before[p][2] != before[p + 1][6]:
        w = -w
        p += 1
        saw[p].rotate(w)

    w = way
    p = no
    while p > 0 and before[p][6] != before[p - 1][2]:
        w = -w
        p -= 1
        saw[p].rotate(w)
    # print("----")
    # for s in saw: print(*s)

# 이진수로 생각하면 됨!
print(int(saw[3][0] + saw[2][0] + saw[1][0] + saw[0][0], 2))
