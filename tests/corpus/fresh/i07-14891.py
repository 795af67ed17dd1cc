def rot(s,d):
    if d==1:
        s=s[-1]+s[:-1]
    elif d==-1:
        s=s[1:]+s[0]
    return s

t=['']
for i in range(4):
    t.append(input())
k=int(input())
tmp=0
while k>0:
    k-=1
    n,d=map(int,input().split())
    #맞닿은곳 다르면 1
    diff=[0,0,0,0]
    for i in range(1,4):
        if t[i][2]!=t[i+1][6]:
            diff[i]=1
    t[n]=rot(t[n],d)
    #왼
    for i in range(n-1,0,-1):
        d=-d
        if diff[i]==1:
            t[i]=rot(t[i],d)
    #오
    for i in range(n,4):
        if diff[i]==0:
            break
        d=-d
        t[i+1]=rot(t[i+1],d)
    #print(t)

print(int(t[4][0]+t[3][0]+t[2][0]+t[1][0],2))
