from collections import deque
li = [deque(input().strip()) for i in range(4)]
K = int(input())

while K:
    K -= 1
    w, h = map(int, input().split())  # which, how
    w -= 1
    plan = [0, 0, 0, 0]
    plan[w] = h

    for i in range(w, -1, -1):
        if li[i][6] != li[i-1][2]:
            plan[i-1] = -plan[i]
        else: break
    for i in range(w, 3):
        if li[i][2] != li[i+1][6]:
            plan[i+1] = -plan[i]
        else: break

    if 0 not in plan:
        print("다 돈다", plan)
    for x, p in zip(li, plan):
        x.rotate(p)

# 2진수로 보면 됨
print(int(li[3][0] + li[2][0] + li[1][0] + li[0][0], 2))
