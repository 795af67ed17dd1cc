#톱니바퀴
톱니=[0]
for i in range(4):
    n=int(input())
    톱니.append(list(str(n)))
k=int(input())

def clock(n):
    new=[]
    new.append(톱니[n][-1])
    for j in range(7):
        new.append(톱니[n][j])
    톱니[n]=new
def unclock(n):
    new=[]
    for j in range(1,8):
        new.append(톱니[n][j])
    new.append(톱니[n][0])
    톱니[n]=new

for i in range(k):
    x,y=map(int,input().split())
    same=[0,0,0,0]
    #3번째 톱니랑 7번째 톱니가 맞닿음
    if 톱니[1][3]==톱니[2][7]: same[1]=1
    if 톱니[2][3]==톱니[3][7]: same[2]=1
    if 톱니[3][3]==톱니[4][7]: same[3]=1
    for g in range(1,5):
        #사이에 같은극이 하나도 없어야 돈다
        if sum(same[min(g,x):max(g,x)])==0:
            if abs(g-x)%2==0:
                if y==1:
                    clock(g)
                else:
                    unclock(g)
            else:
                if y==1:
                    unclock(g)
                else:
                    clock(g)
hap=0
if 톱니[1][0]==1: hap+=1
if 톱니[2][0]==1: hap+=2
if 톱니[3][0]==1: hap+=4
if 톱니[4][0]==1: hap+=8
print(hap)
