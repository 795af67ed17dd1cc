gear = [list(input().strip()) for _ in range(4)]
k = int(input())

left_flag = False
right_flag = False

def check_left(i):
    if i > 0 and gear[i][6] != gear[i-1][2]:
        left_flag = True
    else:
        left_flag = False

def check_right(i):
    if i < 3 and gear[i][2] != gear[i+1][6]:
        right_flag = True
    else:
        right_flag = False

def rotation(i, d):
    new = ['0'] * 8
    for j in range(8):
        new[(j + d) % 8] = gear[i][j]
    gear[i] = new

for _ in range(k):
    idx, d = map(int, input().split())
    idx = idx - 1
    rot = [0, 0, 0, 0]  # 0이면 안 돎
    rot[idx] = d

    now = idx
    check_left(now)
    while left_flag == True:
        rot[now-1] = -rot[now]
        now -= 1
        check_left(now)

    now = idx
    check_right(now)
    while right_flag == True:
        rot[now+1] = -rot[now]
        now += 1
        check_right(now)

    for i in range(4):
        rotation(i, rot[i])

# 12시 방향 보고 점수 계산
point = 0
for i, p in enumerate([1, 2, 4, 8]):
    if gear[i][0] == '0':
        point += p
print(point)
