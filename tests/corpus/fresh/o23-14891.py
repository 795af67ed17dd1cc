#파이썬 기초 스터디 5일차 숙제
gear_list=[]
for x in range(0,4):
    number=int(input())
    gear_list.append([int(y) for y in str(number)])

count=int(input("회전 횟수 : "))

def move(which,where):
    old=gear_list[which]
    if where==1:
        gear_list[which]=[old[7],old[0],old[1],old[2],old[3],old[4],old[5],old[6]]
    if where==-1:
        gear_list[which]=[old[1],old[2],old[3],old[4],old[5],old[6],old[7],old[0]]

for x in range(0,count):
    data=input().split()
    which=int(data[0])-1
    where=int(data[1])
    left_ok=False
    right_ok=False
    if which!=0:
        if gear_list[which][6]!=gear_list[which-1][2]:
            left_ok=True
    if which!=3:
        if gear_list[which][2]!=gear_list[which+1][6]:
            right_ok=True
    move(which,where)
    #양옆 톱니는 반대로
    if left_ok==True:
        move(which-1,where*-1)
    if right_ok==True:
        move(which+1,where*-1)

hap=0
if gear_list[0][0]==1:
    hap=hap+1
elif gear_list[1][0]==1:
    hap=hap+2
elif gear_list[2][0]==1:
    hap=hap+4
elif gear_list[3][0]==1:
    hap=hap+8
print(hap)
