#톱니바퀴 실패..
li=[]
for i in range(4):
    num=int(input())
    li.append([int(x) for x in str(num)])
k=int(input())

def shift(a,d):
    if d==1:
        li[a]=[li[a][7]]+li[a][0:7]
    else:
        li[a]=li[a][1:8]+[li[a][0]]

for i in range(k):
    a,d=map(int,input().split())
    a=a-1
    plus=[] #시계로 돌 것
    minus=[] #반시계로 돌 것
    flag=0
    t=d
    for j in range(a+1,4):
        if li[j-1][2]==li[j][6]:
            break
        t=-t
        flag=1
        if t==1: plus.append(j)
        else: minus.append(j)
    t=d
    for j in reversed(range(a)):
        if li[j+1][6]==li[j][2]:
            break
        t=-t
        flag=1
        if t==1: plus.append(j)
        else: minus.append(j)
    #극이 같으면 회전하지 않는다
    if flag==1:
        shift(a,d)
    for j in plus:
        shift(j,1)
    for j in minus:
        shift(j,-1)
    #print(plus,minus)

print(li[0][0]*1+li[1][0]*2+li[2][0]*4+li[3][0]*8)
