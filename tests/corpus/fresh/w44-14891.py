#톱니바퀴
w=[]
for i in range(4):
    w.append(list(map(int,input())))
K=int(input())
R=[]
for i in range(K):
    R.append(list(map(int,input().split())))

def clockwise(n):
    t=w[n].pop()
    w[n].append(t)

def counterclockwise(n):
    t=w[n].pop(0)
    w[n].append(t)

def check(a,b):
    flag=False
    if w[a][2]==w[b][6]:
        return flag
    else:
        flag=True

def go(n,d):
    if d==1:
        clockwise(n)
    elif d==-1:
        counterclockwise(n)

'''
for r in R:
    if r[0]==1:
        if r[1]==1:
            if w[0][2]!=w[1][6]:
                clockwise(0)
                counterclockwise(1)
            else:
                clockwise(0)
        else:
            if w[0][2]!=w[1][6]:
                counterclockwise(0)
                clockwise(1)
    elif r[0]==2:
'''

for i in range(K-1):
    n=R[i][0]-1
    d=R[i][1]
    D=[0]*4
    D[n]=d
    for j in range(n,3):
        if check(j,j+1):
            D[j+1]=-D[j]
    for j in range(n,0,-1):
        if check(j-1,j):
            D[j-1]=-D[j]
    print("D=",D)
    for j in range(4):
        go(j,D[j])
    print("w=",w)
    print("//////////////////")

S=0
for i in range(4):
    if w[i][0]==1:
        S+=i+1
print(S)
