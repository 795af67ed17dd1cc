# 시간 재고 풀기 (60분) - 모의 코테 2회차
A = input()
B = input()
C = input()
D = input()

def dol(s, way):
    if way == 1:  # 시계
        return s[-1] + s[:-1]
    return s[1:] + s[0]

for _ in range(int(input())):
    num, way = map(int, input().split())
    ab = A[2] != B[6]
    bc = B[2] != C[6]
    cd = C[2] != D[6]

    if num == 1:
        A = dol(A, way)
        if ab:
            B = dol(B, -way)
            if bc:
                C = dol(C, way)
                if cd:
                    D = dol(D, -way)
    elif num == 2:
        B = dol(B, way)
        if ab:
            A = dol(A, -way)
        if bc:
            C = dol(C, -way)
            if cd:
                D = dol(D, -way)
    elif num == 3:
        C = dol(C, way)
        if cd:
            D = dol(D, -way)
        if bc:
            B = dol(B, -way)
    else:
        pass
    # print(A, B, C, D)

jumsu = 0
for s, p in zip([A, B, C, D], [1, 2, 4, 8]):
    if s[0] == 1:
        jumsu += p
print(jumsu)
