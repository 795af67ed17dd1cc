# 톱니바퀴
# 일단 푼 데까지 올립니다 ㅠㅠ

one = list(map(int, input()))
two = list(map(int, input()))
three = list(map(int, input()))
four = list(map(int, input()))
K = int(input())


def clock(g):
    g.insert(0, g[7])
    del g[8]


def unclock(g):
    g = g[1:] + [g[0]]


def do(g, d):
    if d == 1:
        clock(g)
    else:
        unclock(g)


for i in range(K):
    num, d = map(int, input().split())
    a = one[2] != two[6]
    b = two[2] != three[6]
    c = three[2] != four[6]

    if num == 1:
        do(one, d)
        if a == True and b == True and c == True:
            do(two, -d)
            do(three, d)
            do(four, -d)
        elif a == True and b == True:
            do(two, -d)
            do(three, d)
        elif a == True:
            do(two, -d)

    elif num == 2:
        do(two, d)
        if a == True:
            do(one, -d)
        if b == True:
            do(three, -d)

    elif num == 3:
        pass

    elif num == 4:
        pass

    print(one, two, three, four)

score = one[0] * 1 + two[0] * 2 + three[0] * 4 + four[0] * 8
print(score)
