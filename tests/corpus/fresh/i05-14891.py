from collections import deque

def check_right(x, d):
    # 범위 벗어나면 끝
    if x > 4:
        return
    if gears[x-1][2] != gears[x][6]:
        check_right(x+1, -d)
        gears[x].rotate(d)

def check_left(x, d):
    if x < 1:
        return
    if gears[x][2] != gears[x+1][6]:
        check_left(x-1, -d)
        gears[x].rotate(d)

# gears = {}
# for i in range(1, 5):
#     gears[i] = deque(list(map(int, input())))
gears = [deque(list(map(int, input()))) for _ in range(4)]
n = int(input())
result = 0
flag = False

for _ in range(n):
    num, dirs = map(int, input().split())
    num = num - 1
    check_right(num+1, -dirs)
    check_left(num-1, -dirs)
    gears[num].rotate(dirs)

# 점수계산
for i in range(4):
    result += (2**i) * gears[i][0]
print(result)
