def r(s, d):
    return s[-1] + s[:-1] if d == 1 else s[1:] + s[0]

A, B, C, D = input(), input(), input(), input()
for _ in range(int(input())):
    n, d = map(int, input().split())
    x, y, z = A[2] != B[6], B[2] != C[6], C[2] != D[6]
    # 경우 다 나누기..
    if n == 1:
        A = r(A, d)
        if x: B = r(B, -d)
        if x and y: C = r(C, d)
        if x and y and z: D = r(D, -d)
    elif n == 2:
        B = r(B, d)
        if x: A = r(A, -d)
        if y: C = r(C, -d)
        if y and z: D = r(D, d)
    elif n == 3:
        C = r(C, d)
        if z: D = r(D, -d)
        if y: B = r(B, -d)
        if y and x: A = r(A, -d)
    else:
        D = r(D, d)
        if z: C = r(C, -d)
        if z and y: B = r(B, d)
        if z and y and x: A = r(A, -d)
print(int(D[0] + C[0] + B[0] + A[0], 2))
