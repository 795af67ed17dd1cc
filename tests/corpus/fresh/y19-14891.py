g=[0]
for i in range(4):
    g.append(input())
k=int(input())

def rot(s,clock):
    new=['']*8
    for i in range(8):
        if clock==True:
            new[(i+1)%8]=s[i]
        else:
            new[i-1]=s[i]
    return ''.join(new)

for i in range(k):
    a,b=input().split()
    a=int(a)
    if b==1:
        clock=True
    else:
        clock=False
    #같이 도는 범위 구하기
    st=a
    en=a
    for j in range(3):
        if st>1 and g[st-1][2]!=g[st][6]:
            st-=1
        if en<4 and g[en][2]!=g[en+1][6]:
            en+=1
    #짝수칸 떨어지면 같은방향
    for j in range(st,en+1):
        if abs(j-a)%2==0:
            g[j]=rot(g[j],clock)
        else:
            g[j]=rot(g[j],not clock)

print(int(g[1][0])+int(g[2][0])*2+int(g[3][0])*4+int(g[4][0])*8)
