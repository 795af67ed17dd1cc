# 톱니바퀴(2)
# 1. 맞닿은 곳 다른지 먼저 저장  2. 돌리기
T = int(input())
saw = []
for i in range(T):
    saw.append(input())

def turn(s, way):
    if way == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]

K = int(input())
for _ in range(K):
    num, way = map(int, input().split())
    num -= 1
    darum = [saw[i][2] != saw[i+1][6] for i in range(T-1)]
    saw[num] = turn(saw[num], way)

    l = num
    while l > 0 and darum[l-1]:
        way *= -1
        l -= 1
        saw[l] = turn(saw[l], way)

    r = num
    while r < T-1 and darum[r]:
        way *= -1
        r += 1
        saw[r] = turn(saw[r], way)

# cnt = 0
# for s in saw:
#     if s[0] == '1': cnt += 1
print([s[0] for s in saw].count('1'))
