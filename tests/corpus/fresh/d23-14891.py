from collections import deque

바퀴 = [deque(map(int, input())) for _ in range(4)]
횟수 = int(input())

for _ in range(횟수):
    번호, 방향 = map(int, input().split())
    번호 -= 1
    # 회전하기 전에 맞닿는 부분 저장
    왼 = [b[6] for b in 바퀴]
    오 = [b[2] for b in 바퀴]
    바퀴[번호].rotate(방향)

    i = 번호
    d = 방향
    while i >= 0:
        if 왼[i] != 오[i-1]:
            d = -d
            바퀴[i-1].rotate(d)
            i -= 1
        else:
            break

    i = 번호
    d = 방향
    while i < 4:
        if 오[i] != 왼[i+1]:
            d = -d
            바퀴[i+1].rotate(d)
            i += 1
        else:
            break

점수 = 0
for i in range(4):
    if 바퀴[i][0] == 1:
        점수 += 2*i
print(점수)
