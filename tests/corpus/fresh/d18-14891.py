g1=input()
g2=input()
g3=input()
g4=input()
def R(s,d):
  if d==0: return s
  if d==1: return s[7]+s[:7]
  return s[1:]+s[0]
for _ in range(int(input())):
  n,d=map(int,input().split())
  x=g1[2]!=g2[6]
  y=g2[2]!=g3[6]
  z=g3[2]!=g4[6]
  d1=d2=d3=d4=0
  #노가다
  if n==1:
    d1=d
    if x: d2=-d
    if x and y: d3=d
    if x and y and z: d4=-d
  elif n==2:
    d2=d
    if x: d1=-d
    if y: d3=-d
    if y and z: d4=d
  elif n==3:
    d3=d
    if z: d4=-d
    if y: d2=-d
    if y and x: d1=-d
  elif n==4:
    d4=d
    if z: d3=-d
    if z and y: d2=d
    if z and y and x: d1=-d
  g1,g2,g3,g4=R(g1,d1),R(g2,d2),R(g3,d3),R(g4,d4)
print(int(g1[0])+int(g2[0])*2+int(g3[0])*4+int(g4[0])*8)
