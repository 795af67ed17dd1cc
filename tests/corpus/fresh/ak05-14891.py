from collections import deque

def oreun(idx, d):
    if idx > 4:  # 기저조건
        return
    if saw[idx-1][2] != saw[idx][6]:
        saw[idx].rotate(d)
        oreun(idx+1, -d)

def oen(idx, d):
    if idx < 1:
        return
    if saw[idx+1][6] != saw[idx][2]:
        saw[idx].rotate(d)
        oen(idx-1, -d)

saw = {}
for i in range(1, 5):
    saw[i] = deque(input())
    # saw[i] = list(input().split())

K = int(input())
while K:
    K -= 1
    no, d = map(int, input().split())
    oreun(no+1, -d)
    oen(no-1, -d)
    saw[no].rotate(d)

# 점수계산
jumsu = [0, 1, 2, 4, 8]
total = 0
for key in saw:
    if saw[key][0] == 1:
        total += jumsu[key]
print(total)
