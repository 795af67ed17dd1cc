w1 = input()
w2 = input()
w3 = input()
w4 = input()
W = [None, w1, w2, w3, w4]
N = int(input())

def right_turn(s):
    s = s[7] + s[0:7]
    return s

def left_turn(s):
    s = s[1:8] + s[0]

def do(i, d):
    if d == 1:
        W[i] = right_turn(W[i])
    if d == -1:
        W[i] = left_turn(W[i])

for n in range(N):
    num, d = map(int, input().split(' '))
    L = False
    R = False
    if num != 1 and W[num][6] != W[num-1][2]:
        L = True
    if num != 4 and W[num][2] != W[num+1][6]:
        R = True
    do(num, d)
    if L == True:
        do(num-1, -d)
    if R == True:
        do(num+1, -d)
    # 그 옆에꺼는?? 재귀로 해야되나
    # print(W)

score = 0
if W[1][0] == '1':
    score += 1
elif W[2][0] == '1':
    score += 2
elif W[3][0] == '1':
    score += 4
elif W[4][0] == '1':
    score += 8
print(score)
