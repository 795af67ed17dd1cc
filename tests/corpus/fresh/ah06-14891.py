# 일단 노가다로... 동방 가서 마저 하기
A = list(input())
B = list(input())
C = list(input())
D = list(input())

def dol(x, d):
    if d == 1:
        x.insert(0, x.pop())
    else:
        x.append(x.pop(0))

k = int(input())
for i in range(k):
    num, d = map(int, input().split())
    ab = A[2] != B[6]
    bc = B[2] != C[6]
    cd = C[2] != D[6]
    if num == 1:
        dol(A, d)
        if ab:
            dol(B, -d)
            if bc:
                dol(C, d)
                if cd:
                    dol(D, -d)
    elif num == 2:
        dol(B, d)
        if ab:
            dol(A, -d)
        if bc:
            dol(C, -d)
        if cd:
            dol(D, d)
    elif num == 3:
        pass
    else:
        pass
    print(ab, bc, cd)

print(int(A[0]) + int(B[0])*2 + int(C[0])*4 + int(D[0])*8)
