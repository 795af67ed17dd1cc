import sys
read = sys.stdin.readline
# 예제 다 맞음. 리뷰 부탁드려요!

def bingle(i, d):
    if d == 1:
        arr[i] = arr[i][-1] + arr[i][:-1]
    else:
        arr[i] = arr[i][1:] + arr[i][0]

def oreun(i, d):
    if i >= T or arr[i-1][2] == arr[i][6]:
        return
    oreun(i+1, -d)
    bingle(i, d)

def oen(i, d):
    if i < 0 or arr[i+1][6] == arr[i][2]:
        return
    oen(i-1, -d)
    bingle(i, d)

def play(i, d):
    oen(i-1, -d)
    oreun(i+1, -d)
    bingle(i, d)

def solution():
    for _ in range(int(read())):
        a, b = map(int, read().split())
        play(a-1, b)
    return [x[0] for x in arr].count('1')

T = int(read())
arr = [read().strip() for _ in range(T)]
print(solution())
