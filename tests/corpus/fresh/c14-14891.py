#톱니바퀴 - 노가다 풀이
A=list(input())
B=list(input())
C=list(input())
D=list(input())

def spin(x,d):
    if d==1:
        return [x[-1]]+x[:-1]
    return x[1:]+[x[0]]

n=int(input())
for i in range(n):
    w,d=map(int,input().split())
    if w==1:
        if A[2]!=B[6]:
            if B[2]!=C[6]:
                if C[2]!=D[6]:
                    D=spin(D,-d)
                C=spin(C,d)
            B=spin(B,-d)
        A=spin(A,d)
    elif w==2:
        if A[2]!=B[6]:
            A=spin(A,-d)
        if B[2]!=C[6]:
            if C[2]!=D[6]:
                D=spin(D,d)
            C=spin(C,-d)
        B=spin(B,d)
    elif w==3:
        if C[2]!=D[6]:
            D=spin(D,-d)
        if B[2]!=C[6]:
            if A[2]!=B[6]:
                A=spin(A,d)
            B=spin(B,-d)
        C=spin(C,d)
    else:
        if C[2]!=D[6]:
            if B[2]!=C[6]:
                if C[2]!=D[6]:
                    A=spin(A,-d)
                B=spin(B,d)
            C=spin(C,-d)
        D=spin(D,d)

print(int(D[0]+C[0]+B[0]+A[0],2))
#예제는 맞는데 왜 틀리지
