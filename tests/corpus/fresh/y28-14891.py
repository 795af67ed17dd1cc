# [과제] 시뮬레이션 - 톱니바퀴
# 1) 입력 받기 (완료)
# 2) 회전 함수 (완료)
# 3) 연쇄 회전
# 4) 점수

def read_input():
    gear_list = []
    for i in range(4):
        gear_list.append([int(ch) for ch in input()])
    n = int(input())
    move_list = []
    for i in range(n):
        a, b = input().split()
        move_list.append({'num': int(a) - 1, 'dir': int(b)})
    return gear_list, move_list


def rotate_gear(gear, direction):
    if direction == 1:
        return gear[7:] + gear[:7]
    else:
        return gear[1:7] + gear[:1]


def find_moving(gear_list, num, direction):
    moving = {num: direction}
    for i in range(4):
        if i > num:
            if (i - 1) in moving and gear_list[i - 1][2] != gear_list[i][6]:
                moving[i] = -moving[i - 1]
        elif i < num:
            # TODO 멘토님께 질문하기

    return moving


gear_list, move_list = read_input()
for move in move_list:
    moving = find_moving(gear_list, move['num'], move['dir'])
    for key in moving:
        rotate_gear(gear_list[key], moving[key])

result = 0
