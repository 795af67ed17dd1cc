from collections import deque
first=deque(input())
second=deque(input())
third=deque(input())
fourth=deque(input())
wheel=[first,second,third,fourth]

def touch():
  # 맞닿은 부분 [1-2, 2-3, 3-4]
  res=[]
  res.append((first[2],second[6]))
  res.append((second[2],fourth[6]))
  res.append((third[2],fourth[6]))
  return res

def left(n,d,p):
  while n>0 and p[n-1][0]!=p[n-1][1]:
    n,d=n-1,-d
    wheel[n].rotate(d)

def right(n,d,p):
  while n<3 and p[n][0]!=p[n][1]:
    n,d=n+1,-d
    wheel[n].rotate(d)

K=int(input())
for i in range(K):
  n,d=map(int,input().split())
  p=touch()
  print(i,p)
  wheel[n-1].rotate(d)
  left(n-1,d,p)
  right(n-1,d,p)
  #print(wheel)

sum=0
mul=1
for x in wheel:
  sum=sum+int(x[0])*mul
  mul=mul*2
print(sum)
