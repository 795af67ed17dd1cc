def cw(l):
    l.insert(0,l.pop())
def ccw(l):
    l.append(l.pop(0))

g=[]
for i in range(4):
    g.append(list(input()))
n=int(input())
for i in range(n):
    x=input().split()
    num=int(x[0])-1
    bang=x[1]
    시계=[]
    반시계=[]
    if bang==1:
        시계.append(num)
    else:
        반시계.append(num)

    #오른쪽 보기
    for j in range(num+1,4):
        if g[j-1][2]==g[j][6]:
            break
        if j-1 in 시계: 반시계.append(j)
        else: 시계.append(j)
    #왼쪽 보기
    for j in range(num-1,0,-1):
        if g[j+1][6]==g[j][2]:
            break
        if j+1 in 시계: 반시계.append(j)
        else: 시계.append(j)

    #print(시계,반시계)
    for j in 시계: cw(g[j])
    for j in 반시계: ccw(g[j])

s=0
#s=g[0][0]+g[1][0]*2+g[2][0]*4+g[3][0]*8
for i in range(4):
    if g[i][0]=='1':
        s=s+(2^i)
print(s)
