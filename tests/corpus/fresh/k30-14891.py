def clock(s):
    return s[-1]+s[:-1]
def banclock(s):
    return s[1:]+s[0]

T=[]
for i in range(4):
    x=int(input())
    T.append(str(x))
k=int(input())

for i in range(k):
    a,b=map(int,input().split())
    D=[0,0,0,0]
    D[a]=b
    #오른쪽
    j=a
    while j<3:
        if T[j][2]==T[j+1][6]:
            break
        D[j+1]=D[j]*(-1)
        j=j+1
    #왼쪽
    j=a
    while j>0:
        if T[j][6]==T[j-1][2]:
            break
        D[j-1]=D[j]*(-1)
        j=j-1
    for j in range(4):
        if D[j]==1:
            T[j]=clock(T[j])
        elif D[j]==-1:
            banclock(T[j])
    #print(D)
    #print(T)

s=0
p=1
for t in T:
    if t[0]=='0':
        s=s+p
    p=p*2
print(s)
