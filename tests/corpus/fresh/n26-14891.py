gear_list = []
score = 0

def rotate_gear(gear, direction):
    """톱니바퀴 하나를 돌린다"""
    if direction == 1:
        last = gear[7]
        del gear[7]
        gear.insert(0, last)
    elif direction == -1:
        # 반대 방향
        gear.reverse()

def find_right(number, direction):
    """오른쪽에서 같이 도는 톱니들"""
    result = []
    while number != 3:
        if gear_list[number][2] == gear_list[number + 1][6]:
            break
        number = number + 1
        direction = direction * -1
        result.append((number, direction))
    return result

def find_left(number, direction):
    """왼쪽에서 같이 도는 톱니들"""
    result = []
    return result

def get_score():
    for i in range(4):
        if gear_list[i][0] == "1":
            score += 2 ** i
    return score

for i in range(4):
    gear_list.append(list(input("톱니바퀴 상태 입력: ")))
count = int(input("회전 횟수: "))

for i in range(count):
    command = input().split()
    number = int(command[0]) - 1
    direction = int(command[1])
    targets = [(number, direction)] + find_left(number, direction) + find_right(number, direction)
    for target in targets:
        rotate_gear(gear_list[target[0]], target[1])

print(get_score())
