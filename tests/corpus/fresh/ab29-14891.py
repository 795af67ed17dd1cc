# [삼성 SW 역량테스트 기출] 톱니바퀴
# N극 0, S극 1

def spread(pos, d, step):
    nxt = pos + step
    if nxt not in range(4):
        return []
    mine, yours = (2, 6) if step == 1 else (6, 2)
    if gears[pos][mine] == gears[nxt][yours]:
        return []
    return [(nxt, -d)] + spread(nxt, -d, step)


data = open(0).read().split()
# data = open('14891.txt').read().split()
gears = data[:4]
K = int(data[4])
nums = data[5::2]
dirs = data[6::2]

for a, b in zip(nums, dirs):
    a = int(a)-1; b = int(b)
    for p, d in [(a, b)] + spread(a, b, 1) + spread(a, b, -1):
        gears[p] = ''.join(gears[p][(x-d) % 8] for x in range(8))
    # print(a, b, gears)

hap = 0
cnt = 0
for g in gears:
    if g.startswith('1'):
        hap += 2 ** gears.index(g)

print(hap)
