# 14891 / N극 0 S극 1
li=[]
for _ in range(4):
    li.append([int(x) for x in input()])
K=int(input())
for _ in range(K):
    N,D=map(int,input().split())
    N=N-1
    rot=[0,0,0,0]
    rot[N]=D
    for i in range(N,3):
        if li[i][2]!=li[i+1][6]:
            rot[i+1]=rot[i]*-1
    for i in range(N,0):
        if li[i][6]!=li[i-1][2]:
            rot[i-1]=rot[i]*-1
    #print('rot',rot)
    for i in range(4):
        if rot[i]==1:  #맨뒤를 맨앞으로
            x=li[i][-1]
            li[i].remove(x)
            li[i].insert(0,x)
        elif rot[i]==-1:  #맨앞을 맨뒤로
            x=li[i][0]
            li[i].remove(x)
            li[i].append(x)

total=li[0][0]*1+li[1][0]*2+li[2][0]*4+li[3][0]*8
print(total)
