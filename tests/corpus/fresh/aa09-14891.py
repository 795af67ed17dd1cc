import sys

read = sys.stdin.readline

gear = {}
for i in range(1, 5):
    gear[i] = read()

K = int(read())


def spin(s, way):
    # 문자열 슬라이싱
    if way == 1:
        new = s[-1] + s[:-1]
        return new
    if way == -1:
        new = s[1:] + s[0]
        return new
    return s


def is_diff(a, b):
    if gear[a][2] == gear[b][6]:
        return False
    else:
        return True


for _ in range(K):
    num, way = map(int, read().split())
    plan = {1: 0, 2: 0, 3: 0, 4: 0}
    plan[num] = way
    if num == 1:
        if is_diff(1, 2):
            plan[2] = -way
            if is_diff(2, 3):
                plan[3] = way
                if is_diff(3, 4):
                    plan[4] = -way
    if num == 2:
        if is_diff(1, 2):
            plan[1] = -way
        elif is_diff(2, 3):
            plan[3] = -way
            if is_diff(3, 4):
                plan[4] = way
    if num == 3:
        if is_diff(2, 3):
            plan[2] = -way
            if is_diff(1, 2):
                plan[1] = way
        if is_diff(3, 4):
            plan[4] = -way
    if num == 4:
        if is_diff(3, 4):
            plan[3] = -way
            if is_diff(2, 3):
                plan[2] = way
                if is_diff(1, 2):
                    plan[1] = -way
    for key in plan.keys():
        gear[key] = spin(gear[key], plan[key])

result = 0
point = {1: 1, 2: 2, 3: 4, 4: 8}
for key in gear:
    if gear[key][0] == '1':
        result += point[key]
print(result)
