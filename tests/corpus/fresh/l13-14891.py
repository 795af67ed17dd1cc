from collections import deque

G = {}
for i in range(1, 5):
    G[i] = deque(input().strip())

K = int(input())
cmds = [tuple(map(int, input().split())) for _ in range(K)]

for who, bang in cmds:
    moving = {who: bang}

    # 나보다 큰 번호
    for j in range(who + 1, 5):
        if G[j-1][2] != G[j][6]:
            moving[j] = bang if (j - who) % 2 == 0 else -bang
        else:
            continue
    # 나보다 작은 번호
    for j in range(who - 1, 0, -1):
        if G[j+1][6] != G[j][2]:
            moving[j] = bang if (who - j) % 2 == 0 else -bang
        else:
            continue

    #print(who, moving)
    for key, val in moving.items():
        G[key].rotate(val)

print(int(G[4][0] + G[3][0] + G[2][0] + G[1][0], 2))
