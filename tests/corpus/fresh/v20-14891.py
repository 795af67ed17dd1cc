a = [input() for i in range(4)]
head = [0, 0, 0, 0]   # 12시 인덱스
k = int(input())

def geuk(n, p):
    return a[n][(head[n] + p) % 8]

while k > 0:
    k -= 1
    n, d = map(int, input().split())
    n = n - 1
    rot = [0] * 4
    rot[n] = d

    l = n
    while l > 0:
        if geuk(l, 6) != geuk(l - 1, 2):
            rot[l - 1] = -rot[l]
            l -= 1
        else:
            rot[l - 1] = 0

    r = n
    while r < 3:
        if geuk(r, 2) != geuk(r + 1, 6):
            rot[r + 1] = -rot[r]
        else:
            rot[r + 1] = 0
        r += 1

    for i in range(4):
        head[i] = (head[i] + rot[i]) % 8

s = 0
if geuk(0, 0) == "1": s += 1
if geuk(1, 0) == "1": s += 2
if geuk(2, 0) == "1": s += 4
if geuk(3, 0) == "1": s += 8
print(s)
