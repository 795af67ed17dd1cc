#톱니바퀴
#2번 인덱스 = 오른쪽, 6번 인덱스 = 왼쪽
import copy

def clock(li):
    li.insert(0,li[-1])
    del li[-1]

def unclock(li):
    li.append(li[0])
    del li[0]

def move(li,way):
    if way==1: clock(li)
    else: unclock(li)

saw=[[int(x) for x in input()] for i in range(4)]
n=int(input())

while n>0:
    n-=1
    s,way=map(int,input().split())
    s-=1
    old=copy.copy(saw) #돌리기 전 상태
    move(saw[s],way)

    w=way
    for j in range(s+1,4):
        if old[j-1][2]==old[j][6]:
            break
        w*=-1
        move(saw[j],w)

    w=way
    for j in reversed(range(s)):
        if old[j+1][6]==old[j][2]:
            break
        w*=-1
        move(saw[j],w)

hap=0
for i in range(4):
    hap+=saw[i][0]*(i+1)**2
print(hap)
