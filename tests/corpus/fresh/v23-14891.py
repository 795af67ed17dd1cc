톱니 = []
for i in range(4):
    톱니.append(list(input()))

횟수 = int(input("회전 횟수: "))


def 돌리기(번호, 방향):
    새거 = [0] * 8
    for j in range(8):
        새거[(j + 방향) % 8] = 톱니[번호][j]
    톱니[번호] = 새거


for i in range(횟수):
    번호, 방향 = map(int, input("번호 방향: ").split())
    번호 -= 1
    목록 = []

    임시 = 방향
    for j in range(번호, 3):
        if 톱니[j][2] == 톱니[j + 1][6]:
            break
        임시 = -임시
        목록.append((j + 1, 임시))

    임시 = 방향
    for j in range(번호, 0, -1):
        if 톱니[j][6] == 톱니[j - 1][2]:
            break
        임시 = -임시
        목록.append((j - 1, 임시))

    if len(목록) > 0:
        돌리기(번호, 방향)
        for x, y in 목록:
            돌리기(x, y)

점수 = 0
for i in range(4):
    점수 += int(톱니[i][0]) * 2 ** i
print(점수)
