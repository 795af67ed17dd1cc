# 삼성 기출 톱니바퀴
# 걸린시간 : 2시간 넘음

wheels = {}
for i in range(1, 5):
    wheels[i] = [int(x) for x in input()]

K = int(input())


def turn_right(w):
    temp = w[:]
    for i in range(8):
        w[i] = temp[i-1]


def turn_left(w):
    temp = w[:]
    for i in range(8):
        w[i-1] = temp[i]


def do(num, d):
    done.append(num)
    if d == 1:
        turn_right(wheels[num])
    else:
        turn_left(wheels[num])

    if num != 1 and num-1 not in done:
        if nine[num] != three[num-1]:
            do(num-1, -d)
    if num != 4 and num+1 not in done:
        if three[num] != nine[num+1]:
            do(num+1, -d)


def do2(num, d):
    if num % 2 == 0:
        ds = [0, -d, d, -d, d]
    else:
        ds = [0, d, -d, d, -d]
    return


three = [0]
nine = [0]
for i in range(1, 5):
    three.append(wheels[i][2])
    nine.append(wheels[i][6])

for _ in range(K):
    num, d = map(int, input().split())
    done = []
    do(num, d)
    # print(done)
    # print(wheels[1])
    # print(wheels[2])
    # print(wheels[3])
    # print(wheels[4])

result = 0
for i in range(1, 5):
    if wheels[i][0] == 1:
        result += 2 ** (i-1)
print(result)
