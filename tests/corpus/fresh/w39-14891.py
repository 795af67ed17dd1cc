# 톱니 안돌리고 12시 위치만 바꾸는 방법

tob = []
for i in range(4):
    tob.append(list(map(int, list(input()))))
k = int(input())
head = [0, 0, 0, 0]

# def clockwise(a):
#     a.insert(0, a[-1])
#     del a[-1]
#
# def counter(a):
#     a.append(a[0])
#     del a[0]


def east(i):
    p = head[i] + 3
    if p >= 8:
        p -= 8
    return tob[i][p]


def west(i):
    p = head[i] + 6
    if p >= 8:
        p -= 8
    return tob[i][p]


def change(i, d):
    if d == 1:
        head[i] -= 1
        if head[i] == -1:
            head[i] = 7
    else:
        head[i] += 1
        if head[i] == 8:
            head[i] = 0


for _ in range(k):
    n, d = map(int, input().split())
    n = n - 1
    s = n
    e = n
    while s > 0 and west(s) != east(s-1):
        s -= 1
    while e < 3 and east(e) != west(e+1):
        e += 1
    size = e - s + 1
    # print('범위', s, e)

    for i in range(s, e+1):
        if abs(i - n) % 2 == 0:
            change(i, d)
        else:
            change(i, -d)
    # print(head)

hap = 0
for i in range(4):
    if tob[i][0] == 1:
        hap += pow(2, i)
print(hap)
