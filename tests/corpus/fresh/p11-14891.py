def 시계(바퀴):
    바퀴.insert(0, 바퀴.pop())

def 반시계(바퀴):
    바퀴.append(바퀴.pop(0))

def 돌리기(번호, 방향):
    if 방향 == 1:
        시계(톱니[번호])
    if 방향 == -1:
        반시계(톱니[번호])

톱니 = [[]]  # 0번은 안씀
for i in range(4):
    톱니.append(list(map(int, input())))

횟수 = int(input())
for _ in range(횟수):
    번호, 방향 = map(int, input().split())
    이전 = 톱니[:]  # 돌리기 전 상태
    돌리기(번호, 방향)

    # 왼쪽으로
    for j in range(번호, 1, -1):
        if 이전[j][6] != 이전[j-1][2]:
            방향 = -방향
            돌리기(j-1, 방향)
        else:
            break
    # 오른쪽으로
    for j in range(번호, 4):
        if 이전[j][2] != 이전[j+1][6]:
            방향 = -방향
            돌리기(j+1, 방향)
        else:
            break

점수 = [0, 1, 2, 4, 8]
합 = 0
for i in range(1, 5):
    합 += 점수[i] * 톱니[i][0]
print(합)
