A = list(input())
B = list(input())
C = list(input())
D = list(input())

def dol(t, way):
    if way == 1:
        t.insert(0, t.pop())
    else:
        t.append(t[0])
        t.remove(t[7])

for i in range(int(input())):
    who, way = map(int, input().split())
    ab = A[2] != B[6]
    bc = B[2] != C[6]
    cd = C[2] != D[6]
    if who == 1:
        dol(A, way)
        if ab:
            dol(B, -way)
            if bc:
                dol(C, way)
                if cd:
                    dol(D, -way)
    elif who == 2:
        dol(B, way)
        if ab:
            dol(A, -way)
        if bc:
            dol(C, -way)
            if cd:
                dol(D, way)
    elif who == 3:
        pass  # 목요일에 이어서
    else:
        dol(D, way)

jumsu = 0
for t, p in [(A, 1), (B, 2), (C, 4), (D, 8)]:
    if t[0] == 1:
        jumsu += p
print(jumsu)
