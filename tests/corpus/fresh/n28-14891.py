from collections import deque
S = [deque(input().strip()) for i in range(4)]
K = int(input())
R = [tuple(map(int, input().split())) for i in range(K)]

for r in R:
    rot = [0, 0, 0, 0]   # 0이면 안 돎
    rot[r[0]-1] = r[1]
    stack = [r[0]-1]
    while len(stack) > 0:
        cur = stack.pop()
        # 왼쪽 톱니
        if cur-1 >= 0 and rot[cur-1] == 0 and S[cur][-2] != S[cur-1][2]:
            if rot[cur] == 1:
                rot[cur-1] = -1
            else:
                rot[cur-1] = 1
            stack.append(cur-1)
        # 오른쪽 톱니
        elif cur+1 <= 3 and rot[cur+1] == 0 and S[cur][2] != S[cur+1][-2]:
            if rot[cur] == 1:
                rot[cur+1] = -1
            else:
                rot[cur+1] = 1
            stack.append(cur+1)
    #print(rot)
    S[0].rotate(rot[0])
    S[1].rotate(rot[1])
    S[2].rotate(rot[2])
    S[3].rotate(rot[3])
    #print(S)
    #print()

# 예제는 맞는데 왜 틀리지
print(int(S[3][0] + S[2][0] + S[1][0] + S[0][0], 2))
