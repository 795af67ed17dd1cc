t1 = input()
t2 = input()
t3 = input()
t4 = input()
k = int(input())

# 2번 인덱스가 오른쪽, 6번 인덱스가 왼쪽


def move(s, d):
    if d == 1:
        return s[7] + s[0:7]
    if d == -1:
        return s[1:8] + s[0]


def check(x, y):
    if x[2] == y[6]:
        return 0
    else:
        return 1


def all_move(n, d):
    lst = [t1, t2, t3, t4]
    for i in range(n, 4):
        now = lst[i]
    return


for i in range(k):
    n, d = map(int, input().split())
    f1 = check(t1, t2)
    f2 = check(t2, t3)
    f3 = check(t3, t4)
    total = f1 + f2 + f3
    print("flag", f1, f2, f3)

    if n == 1:
        t1 = move(t1, d)
        if f1 == 1:
            t2 = move(t2, -d)
        if f1 == 1 and f2 == 1:
            t3 = move(t3, d)
        if f1 == 1 and f2 == 1 and f3 == 1:
            t4 = move(t4, -d)

    elif n == 2:
        t2 = move(t2, d)
        if f1 == 1:
            t1 = move(t1, -d)
        if f2 == 1:
            t3 = move(t3, -d)
        if f2 == 1 and f3 == 1:
            t3 = move(t3, d)

    elif n == 3:
        t3 = move(t3, d)
        if f3 == 1:
            t4 = move(t4, -d)
        if f2 == 1:
            t2 = move(t2, -d)
        if f2 == 1 and f1 == 1:
            t1 = move(t1, d)

    else:
        # 내일 하자
        pass

    print(t1, t2, t3, t4)
    print()

ans = 0
if t1[0] == 1:
    ans = ans + 1
if t2[0] == 1:
    ans = ans + 2
if t3[0] == 1:
    ans = ans + 4
if t4[0] == 1:
    ans = ans + 8
print(ans)
