from collections import deque
gears = []
for _ in range(4):
    gears.append(deque(input().split()))
K = int(input())

# 1차 시도
# for _ in range(K):
#     n, d = map(int, input().split())
#     gears[n-1].rotate(d)
#     if gears[n-1][2] != gears[n][6]:
#         gears[n].rotate(-d)

def get_pole():
    # 사이사이 극 (다르면 True)
    pole = []
    for i in range(3):
        pole.append(gears[i][3] != gears[i+1][7])
    return pole

def simulate(n, d, pole):
    gears[n].rotate(d)
    if n < 3 and pole[n]:
        gears[n+1].rotate(-d)
    if n > 0 and pole[n-1]:
        gears[n-1].rotate(-d)

for _ in range(K):
    n, d = map(int, input().split())
    simulate(n-1, d, get_pole())

answer = 0
for i, g in enumerate(gears):
    answer = int(g[0]) * (2**i)
print(answer)
