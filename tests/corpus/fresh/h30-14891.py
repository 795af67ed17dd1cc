t1 = list(map(int, input()))
t2 = list(map(int, input()))
t3 = list(map(int, input()))
t4 = list(map(int, input()))
K = int(input())
nums = []
dirs = []
for i in range(K):
    x, y = input().split()
    nums.append(int(x))
    dirs.append(int(y))

def dolligi(t, d):
    if d == 1:
        t.insert(0, t[7])
        del t[8]
    else:
        t = t[1:] + [t[0]]

for i in range(K):
    d = dirs[i]
    f12 = t1[2] == t2[6]
    f23 = t2[2] == t3[6]
    f34 = t3[2] == t4[6]
    if nums[i] == 1:
        dolligi(t1, d)
        if f12:
            dolligi(t2, -d)
            if f23:
                dolligi(t3, d)
                if f34:
                    dolligi(t4, -d)
    elif nums[i] == 2:
        dolligi(t2, d)
        if f12:
            dolligi(t1, -d)
        if f23:
            dolligi(t3, -d)
            if f34:
                dolligi(t4, d)
    else:
        pass  # 내일 이어서
    print("확인", t1, t2, t3, t4)

print(t1[0] + t2[0]*2 + t3[0]*4 + t4[0]*8)
