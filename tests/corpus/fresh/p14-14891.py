# 푸는 중 ㅠㅠ
A = input()
B = input()
C = input()
D = input()
n = int(input())

def cw(s):
    return s[-1] + s[:-1]
def ccw(s):
    return s[1:] + s[0]

for i in range(n):
    x, y = input().split()
    if x == '1' and y == '1':
        if A[2] != B[6]:
            if B[2] != C[6]:
                if C[2] != D[6]:
                    D = ccw(D)
                C = cw(C)
            B = ccw(B)
        A = cw(A)
    if x == '1' and y == '-1':
        if A[2] != B[6]:
            if B[2] != C[6]:
                if C[2] != D[6]:
                    D = cw(D)
                C = ccw(C)
            B = cw(B)
        A = ccw(A)
    if x == '2' and y == '1':
        if A[2] != B[6]:
            A = ccw(A)
        elif B[2] != C[6]:
            if C[2] != D[6]:
                D = cw(D)
            C = ccw(C)
        B = cw(B)
    if x == '2' and y == '-1':
        if A[2] != B[6]:
            A = cw(A)
        elif B[2] != C[6]:
            if C[2] != D[6]:
                D = ccw(D)
            C = cw(C)
        B = ccw(B)
    if x == '3':
        pass
    if x == '4':
        pass
    print(i+1, "번째")
    print(A, B, C, D)

total = int(A[0]) + int(B[0])*2 + int(C[0])*4 + int(D[0])*8
