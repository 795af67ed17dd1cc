t = []
for i in range(4):
    s = input()
    tmp = []
    for ch in s:
        tmp.append(int(ch))
    t.append(tmp)

def 회전(arr, 방향):
    new = [0]*8
    for i in range(8):
        new[(i+방향) % 8] = arr[i]
    return new

k = int(input())
while k > 0:
    k -= 1
    x, y = input().split()
    x = int(x)-1
    y = int(y)
    ro = [0,0,0,0] #0이면 안돎
    ro[x] = y

    p = x
    while p < 3:
        if t[p][2] != t[p+1][6]:
            ro[p+1] = ro[p]*(-1)
            p += 1
        else:
            break
    p = x
    while p >= 0:
        if t[p][6] != t[p-1][2]:
            ro[p-1] = ro[p]*(-1)
            p -= 1
        else:
            break
    #print("ro", ro)
    for i in range(4):
        t[i] = 회전(t[i], ro[i])

점수 = 0
for i in range(4):
    if t[i][0] == 1:
        점수 = 점수 + 2**i
print(점수)
