n = 4
tooth = [[0] * 8] * n
for i in range(n):
    line = input()
    for j in range(8):
        tooth[i][j] = int(line[j])

k = int(input())
info = []
for i in range(k):
    info.append(tuple(map(int, input().split())))

move = []  # (번호, 방향)

def find(idx, d):
    move.append((idx, d))
    nd = d
    for i in range(idx, 0, -1):
        if tooth[i][6] == tooth[i-1][2]: break
        nd = -nd
        move.append((i-1, nd))
    nd = d
    for i in range(idx, n-1):
        if tooth[i][2] == tooth[i+1][6]: break
        move.append((i+1, -nd))

def run():
    for idx, d in move:
        if d == 1:
            tooth[idx] = tooth[idx][-1:] + tooth[idx][:-1]
        else:
            tooth[idx] = tooth[idx][1:] + tooth[idx][:1]

for idx, d in info:
    find(idx-1, d)
    print("move:", move)
    run()

total = 0
for i, s in enumerate([1, 2, 4, 8]):
    total += tooth[i][0] * s
print(total)
