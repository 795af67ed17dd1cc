from collections import deque
saw = [deque(input().strip()) for i in range(4)]
k = int(input())
diff = [False, False, False]

def update():
    for i in range(3):
        if saw[i][2] != saw[i + 1][6]:
            diff[i] = True

def left(i, d):
    if i < 0:
        return
    if diff[i]:
        saw[i].rotate(d)
        left(i - 1, -d)

def right(i, d):
    if i > 3:
        return
    if diff[i - 1]:
        saw[i].rotate(d)
        right(i + 1, -d)

'''
def solve(i, d):
    if i == 0:
        if saw[0][2] != saw[1][6]:
            saw[1].rotate(-d)
    elif i == 1:
'''

for _ in range(k):
    i, d = map(int, input().split())
    update()
    saw[i - 1].rotate(d)
    left(i - 2, -d)
    right(i, -d)

score = [1, 2, 4, 8]
print(sum(score[i] for i in range(4) if saw[i][0] == '1'))
