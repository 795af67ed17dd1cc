# 일단 하드코딩으로.. 보충 끝나고 리팩토링
A = input()
B = input()
C = input()
D = input()

def spin(s, d):
    if d == 1:
        return s[7] + s[:7]
    return s[1:] + s[-1]

for k in range(int(input())):
    n, d = map(int, input().split())
    ab = A[2] != B[6]
    bc = B[2] != C[6]
    cd = C[2] != D[6]

    if n == 1:
        A = spin(A, d)
        if ab:
            B = spin(B, -d)
            if bc:
                C = spin(C, d)
                if cd:
                    D = spin(D, -d)
    elif n == 2:
        B = spin(B, d)
        if ab:
            A = spin(A, -d)
        if bc:
            C = spin(C, -d)
            if cd:
                D = spin(D, d)
    elif n == 3:
        C = spin(C, d)
        if cd:
            D = spin(D, -d)
        if bc:
            B = spin(B, -d)
    else:
        D = spin(D, d)
    print(A, B, C, D)

# N극 0 S극 1
print(int(A[0]) + int(B[0]) * 2 + int(C[0]) * 4 + int(D[0]) * 8)
