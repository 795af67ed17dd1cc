gear=[list(map(int,input())) for i in range(4)]
K=int(input())

def 회전(g,d):
    if d==1:
        x=g[7]
        del g[7]
        g.insert(0,x)
    elif d==-1:
        x=g[0]
        g.remove(0)
        g.append(x)

def 확인(n,d):
    visit[n]=d
    if visit[n-1]==0 and gear[n-1][2]!=gear[n][6]:
        확인(n-1,-d)
    if n<3 and visit[n+1]==0 and gear[n+1][6]!=gear[n][2]:
        확인(n+1,-d)

for i in range(K):
    a,b=map(int,input().split())
    visit=[0,0,0,0]
    확인(a-1,b)
    print(visit)
    for j in range(4):
        회전(gear[j],visit[j])

sum=0
if gear[0][0]==1: sum+=1
if gear[1][0]==1: sum+=2
if gear[2][0]==1: sum+=4
if gear[3][0]==1: sum+=8
print(sum)
