import sys
from collections import deque
input=sys.stdin.readline

saw={}
for i in range(1,5):
    saw[i]=deque(input())

def bfs(start,dr):
    q=deque([(start,dr)])
    visit={start:dr}
    while q:
        now,d=q.popleft()
        for nx,me,you in ((now-1,6,2),(now+1,2,6)):
            if nx not in saw or nx in visit: continue
            if saw[now][me]!=saw[nx][you]: #극이 다르면
                visit[nx]=-d
                q.append((nx,-d))
    return visit

for _ in range(int(input())):
    s,dr=map(int,input().split())
    for key,val in bfs(s,dr).items():
        saw[key].rotate(val)

ans=0
for i in range(1,5):
    if saw[i][0]=='1':
        ans+=1<<(i-1)
print(ans)

'''
1. 돌아갈 톱니 bfs로 찾기
2. rotate(1) 시계 rotate(-1) 반시계
'''
