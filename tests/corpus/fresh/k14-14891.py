# 톱니바퀴
# N극 0 S극 1
# 2번 인덱스 <-> 6번 인덱스

바퀴 = []
for i in range(4):
    바퀴.append([int(x) for x in input()])
횟수 = int(input())

def 회전(번호, 방향):
    w = 바퀴[번호]
    if 방향 == 1:
        바퀴[번호] = w[-1:] + w[:-1]
    else:
        바퀴[번호] = w[1:] + w[:1]

def 왼쪽(번호, 방향):
    pass

def 오른쪽(번호, 방향):
    if 번호 == 3:
        return
    if 바퀴[번호][2] != 바퀴[번호+1][6]:
        회전(번호+1, -방향)
    # while 번호 < 4:
    #     if 바퀴[번호][2] ==

for i in range(횟수):
    x, y = map(int, input().split())
    왼쪽(x-1, y)
    오른쪽(x-1, y)
    회전(x-1, y)
    print(i, 바퀴)

print(바퀴[0][0], 바퀴[1][0], 바퀴[2][0], 바퀴[3][0])
