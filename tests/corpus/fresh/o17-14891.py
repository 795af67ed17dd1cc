import sys; from collections import deque
r=sys.stdin.readline
w=[deque(r()) for _ in range(4)]

# 같은 극끼리는 밀어내니까 회전
def f(i,d,s):
    j=i+s
    if not 0<=j<4: return
    a,b=min(i,j),max(i,j)
    if w[a][2]==w[b][6]:
        f(j,-d,s)
        w[j].rotate(-d)

for _ in range(int(r())):
    n,d=map(int,r().split())
    f(n-1,d,-1);f(n-1,d,1)
    w[n-1].rotate(d)
#print(*w,sep='\n')
print(sum(p for p,x in zip((1,2,4,8),w) if x[0]=='1'))
