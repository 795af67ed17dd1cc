one = input()
two = input()
three = input()
four = input()
tob = [one, two, three, four]

def 회전(t, 방향):
    if 방향 == 1:
        t = t[-1] + t[:-1]
    else
        t = t[1:] + t[0]

K = int(input())
while K > 0:
    번호, 방향 = map(int, input().split())
    flag = [0, 0, 0, 0]
    flag[번호-1] = 방향
    # 3시랑 9시 비교
    for i in range(번호-1, 3):
        if tob[i][3] != tob[i+1][6]:
            flag[i+1] = -flag[i]
    for i in range(번호-1, 0, -1):
        if tob[i-1][3] != tob[i][6]:
            flag[i-1] = -flag[i]

    for i in range(4):
        if flag[i] != 0:
            회전(tob[i], flag[i])
    K -= 1

print(tob[0][0]*1 + tob[1][0]*2 + tob[2][0]*4 + tob[3][0]*8)
