data = []
for _ in range(4):
    data += list(map(int, input()))
# 0~7 / 8~15 / 16~23 / 24~31
pair = [(2, 14), (10, 22), (18, 30)]

def rot(n, d):
    s = n * 4
    if d == 1:
        v = data.pop(s + 7)
        data.insert(s, v)
    else:
        v = data.pop(s)
        data.append(v)

def link():
    res = []
    for p, q in pair:
        if data[p] != data[q]:
            res.append(1)
        else:
            res.append(0)
    return res

K = int(input())
for _ in range(K):
    n, d = map(int, input().split())
    n -= 1
    lk = link()
    lefts = []
    rights = []
    for i in range(n - 1, -1, -1):
        if lk[i] == 0:
            break
        lefts.append(i)
    for i in range(n, 3):
        if lk[i] == 0:
            break
        rights.append(i + 1)
    rot(n, d)
    # for i in lefts:
    #     rot(i, ???)

print(data[0] + data[8] * 2 + data[16] * 4 + data[24] * 8)
