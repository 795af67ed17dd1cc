import sys

arr = [list(map(int, sys.stdin.readline().strip())) for _ in range(4)]
k = int(sys.stdin.readline())
moves = [list(map(int, sys.stdin.readline().split())) for _ in range(k)]

# 12시 : 0
# 3시 : 2
# 9시 : 6

# ---------- 1트 ----------
# for m in moves:
#     g = m[0]-1
#     if m[1] == 1:
#         arr[g].insert(0, arr[g].pop())
#         if g+1 < 4 and arr[g][3] != arr[g+1][6]:
#             arr[g+1].append(arr[g+1].pop(0))
#     else:
#         arr[g].append(arr[g].pop(0))
#     print(arr)

# ---------- 2트 ----------
def rotate_one(g, d):
    if d == 1:
        last = arr[g].pop()
        arr[g].insert(0, last)
    if d == -1:
        first = arr[g].pop(0)
        arr[g].append(first)


def reverse(d):
    if d == 1:
        return -1
    return 1


for m in moves:
    g = m[0] - 1
    d = m[1]
    dic = {0: 0, 1: 0, 2: 0, 3: 0}
    dic[g] = d
    l = g
    r = g
    stop_l = False
    stop_r = False

    while r < 3:
        if arr[r][2] == arr[r+1][6]:
            stop_r = True
            break
        dic[r+1] = reverse(d)
        r += 1

    while l > 0:
        if arr[l][6] == arr[l-1][2]:
            stop_l = True
            break
        dic[l-1] = reverse(dic[l])

    for key in dic:
        rotate_one(key, dic[key])

total = 0
for i in range(4):
    if arr[i][0] == 1:
        total += i ** 2
print(total)
