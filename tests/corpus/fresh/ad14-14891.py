import sys

gear = {}
for i in range(1, 5):
    gear[i] = list(map(int, sys.stdin.readline().rstrip()))

# 재귀로 풀기
def solve(num, d):
    if num != 1:
        if gear[num][6] != gear[num - 1][2]:
            solve(num - 1, d * (-1))
    if num != 4:
        if gear[num][2] != gear[num + 1][6]:
            solve(num + 1, d * (-1))

    if d == 1:
        gear[num] = gear[num][7:] + gear[num][:7]
    else:
        gear[num] = gear[num][1:] + gear[num][:1]

K = int(sys.stdin.readline())
order = []
for i in range(K):
    order.append(list(map(int, sys.stdin.readline().split())))
#print(order)

for o in order:
    solve(o[0], o[1])

hap = 0
for i in gear:
    if gear[i][0] == 1:   # S극
        hap = hap + i
print(hap)
