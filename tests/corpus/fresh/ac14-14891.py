#톱니바퀴
#문자열 슬라이싱으로

t1=input()
t2=input()
t3=input()
t4=input()
tt=['',t1,t2,t3,t4]
K=int(input())

def spin(s,d):
    if d==1:
        new=s[-1]+s[:-1]
    else:
        new=s[1:]+s[0]
    return new

for kk in range(K):
    a,b=input().split()
    a=int(a)
    b=int(b)

    #양옆 날 미리 적어두기
    oen=['']
    oreun=['']
    for i in range(1,5):
        oen.append(tt[i][6])
        oreun.append(tt[i][2])

    tt[a]=spin(tt[a],b)

    c=b
    for i in range(a+1,5):
        c=c*(-1)
        if oreun[i-1]==oen[i]:
            continue
        tt[i]=spin(tt[i],c)

    c=b
    for i in range(a-1,0,-1):
        c=c*(-1)
        if oen[i+1]==oreun[i]:
            continue
        tt[i]=spin(tt[i],c)
    #print(tt)

hap=0
for i in range(1,5):
    #print(tt[i][0])
    if tt[i][0]==1:
        hap=hap+2**(i-1)
print(hap)
