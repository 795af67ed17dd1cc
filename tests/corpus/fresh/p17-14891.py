from sys import stdin

wheels = {}
for i in range(1, 5):
    wheels[i] = stdin.readline().strip()

N = int(stdin.readline())
while N > 0:
    N -= 1
    w, d = map(int, stdin.readline().split())
    move = {w: d}  # 번호 : 방향

    ### 오른쪽 ###
    p = w
    while p < 4:
        if wheels[p][2] != wheels[p+1][6]:
            move[p+1] = move[p] * -1
            p += 1
        else:
            break

    ### 왼쪽 ###
    p = w
    while p > 1:
        if wheels[p][6] != wheels[p-1][2]:
            move[p-1] = move[p] * -1
            p -= 1
        else:
            move[p-1] = 0

    ### 회전 ###
    for key in move:
        s = wheels[key]
        if move[key] == 1:
            wheels[key] = s[7:] + s[:7]
        elif move[key] == -1:
            wheels[key] = s[1:] + s[:1]

# 2진수로 보면 됨
print(int(wheels[4][0] + wheels[3][0] + wheels[2][0] + wheels[1][0], 2))
