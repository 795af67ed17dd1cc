import sys
input = sys.stdin.readline

# 14891 코드 재활용
# N극 0, S극 1

def turn(i, d):
    if d == 1:
        arr[i].insert(0, arr[i].pop())
    else:
        arr[i].append(arr[i].pop(0))

def oreun(i, d):
    if i > 3 or arr[i-1][2] == arr[i][6]:
        return
    oreun(i+1, -d)
    turn(i, d)

def oen(i, d):
    if i < 0 or arr[i][2] == arr[i+1][6]:
        return
    oen(i-1, -d)
    turn(i, d)

sys.setrecursionlimit(10**5)
T = int(input())
arr = [list(input()) for _ in range(T)]
K = int(input())
cmds = [tuple(map(int, input().split())) for _ in range(K)]

for x, d in cmds:
    turn(x-1, d)
    oen(x-2, -d)
    oreun(x, -d)

# ans = 0
# for i in range(4):
#     ans += int(arr[i][0]) * 2**i
print([g[0] for g in arr].count('1'))
