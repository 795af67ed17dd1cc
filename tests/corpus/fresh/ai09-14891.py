w1 = input()
w2 = input()
w3 = input()
w4 = input()

def R(w, d):
    if d > 0:
        return w[7:] + w[:7]
    return w[1:] + w[:1]

n = int(input())
while n > 0:
    n -= 1
    x, d = map(int, input().split())
    f1 = f2 = f3 = False
    if w1[2] != w2[6]: f1 = True
    if w2[2] != w3[6]: f2 = True
    if w3[2] != w4[6]: f3 = True
    # 1번
    if x == 1:
        if f1 and f2 and f3:
            w1, w2, w3, w4 = R(w1, d), R(w2, -d), R(w3, d), R(w4, -d)
        elif f1 and f2:
            w1, w2, w3 = R(w1, d), R(w2, -d), R(w3, d)
        elif f1:
            w1, w2 = R(w1, d), R(w2, -d)
        else:
            w1 = R(w1, d)
    # 2번
    if x == 2:
        w2 = R(w2, d)
        if f1:
            w1 = R(w1, -d)
        if f2:
            w3 = R(w3, -d)
            if f3:
                w4 = R(w4, d)
    # 3번
    if x == 3:
        w3 = R(w3, d)
        if f2:
            w2 = R(w2, -d)
            if f1:
                w1 = R(w1, d)
        elif f3:
            w4 = R(w4, -d)
    # 4번
    if x == 4:
        if f3 and f2 and f1:
            w4, w3, w2, w1 = R(w4, d), R(w3, -d), R(w2, d), R(w1, -d)
        elif f3 and f2:
            w4, w3, w2 = R(w4, d), R(w3, -d), R(w2, -d)
        elif f3:
            w4, w3 = R(w4, d), R(w3, -d)
        else:
            w4 = R(w4, d)

print(int(w1[0]) + int(w2[0]) * 2 + int(w3[0]) * 4 + int(w4[0]) * 8)
