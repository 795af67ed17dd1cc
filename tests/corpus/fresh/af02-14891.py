# 경리 하던 습관대로 기초 / 기말 장부로 나눔
import sys
rl = sys.stdin.readline

gicho = []
while len(gicho) < 4:
    gicho.append(rl().rstrip())

def jeonpyo(s, bh):
    if bh > 0:
        return s[7] + s[:7]
    return s[1:] + s[0]

gunsu = int(rl())
for g in range(gunsu):
    no, bh = [int(x) for x in rl().split()]
    no = no - 1
    gimal = gicho
    gimal[no] = jeonpyo(gicho[no], bh)
    for j in range(no + 1, 4):
        if gicho[j-1][2] == gicho[j][6]:
            break
        gimal[j] = jeonpyo(gicho[j], bh * (-1) ** (j - no))
    for j in reversed(range(no)):
        if gicho[j+1][6] == gicho[j][2]:
            break
        gimal[j] = jeonpyo(gicho[j], bh * (-1) ** (no - j))
    gicho = gimal   # 이월

hap = 0
for idx, s in enumerate(gicho, 1):
    hap += idx * int(s[0])
print(hap)
