import sys
sys.setrecursionlimit(10000)

saw = [[]]
for _ in range(4):
    saw.append(list(map(int, input().split())))
ans = 0

def move(n, d):
    # 1. 옆에 확인
    if n > 1 and saw[n][6] != saw[n-1][2]:
        move(n-1, -d)
    if n < 4 and saw[n][2] != saw[n+1][6]:
        move(n+1, -d)
    # 2. 회전
    if d == 1:
        tmp = saw[n].pop()
        saw[n] = saw[n].insert(0, tmp)
    else:
        tmp = saw[n].pop(0)
        saw[n] = saw[n] + [tmp]

def calc():
    for i in range(1, 5):
        if saw[i][0] == 1:
            ans += 2 ** (i-1)

"""
처음 생각
for i in range(1,4):
    if saw[i][2] != saw[i+1][6]:
        move(i)
"""

K = int(input())
for _ in range(K):
    n, d = map(int, input().split())
    move(n, d)
calc()
print(ans)
