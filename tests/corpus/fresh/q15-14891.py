# 톱니바퀴 / 1시간 20분째..
import copy
data=[]
for i in range(4) :
  data.append(input())
n=int(input())
cmd=[]
for i in range(n) :
  cmd.append(list(map(int,input().split())))

def right_turn(s) : #시계
  return s[7]+s[0:7]
def left_turn(s) : #반시계
  return s[1:7]+s[0]

def play(num,d) :
  old=copy.deepcopy(data)
  if d==1 :
    data[num]=right_turn(data[num])
  else :
    data[num]=left_turn(data[num])
  # 양옆 보기
  for j in [num-1,num+1] :
    if j<0 or j>3 :
      continue
    if old[num][2]!=old[j][6] :
      if d==1 :
        data[j]=left_turn(data[j])
      else :
        data[j]=right_turn(data[j])
      # play(j,-d)

for c in cmd :
  play(c[0]-1,c[1])
  print(data)

answer=0
for i in range(4) :
  answer+=int(data[i][0])*(2**i)
print(answer)
