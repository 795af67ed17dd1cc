from collections import deque

# 1. 입력 (완료)
# 2. 회전
# 3. 점수
box = [None]
for i in range(4):
    box.append(deque(int(ch) for ch in input()))
k = int(input())
orders = [input().split() for i in range(k)]

def yeop(n):
    out = []
    if n > 1 and box[n][6] != box[n-1][2]:
        out.append(n-1)
    if n < 4 and box[n][2] != box[n+1][6]:
        out.append(n+1)
    return out

for o in orders:
    n = int(o[0])
    friends = yeop(n)
    print(n, "번 옆:", friends)
    if o[1] == '1':
        box[n].append(box[n].popleft())
    else:
        box[n].appendleft(box[n].pop())
    # for f in friends:
    #     box[f].

answer = 0
print(answer)
