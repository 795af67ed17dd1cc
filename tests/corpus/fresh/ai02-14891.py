a = list(input())
b = list(input())
c = list(input())
d = list(input())
k = int(input())
pa, pb, pc, pd = 0, 0, 0, 0  # 12시

# def sigye(x):
#     x.insert(0, x.pop())
# def bansigye(x):
#     x.append(x.pop(0))

for i in range(k):
    num, bang = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    if num == 1:
        pa = (pa - bang) % 8
        if ab:
            pb = (pb + bang) % 8
            if bc:
                pc = (pc - bang) % 8
                if cd:
                    pd = (pd + bang) % 8
    elif num == 2:
        pb = (pb - bang) % 8
        if ab:
            pa = (pa + bang) % 8
        if bc:
            pc = (pc + bang) % 8
            if cd:
                pd = (pd - bang) % 8
    elif num == 3:
        pc = (pc - bang) % 8
        if cd:
            pd = (pd + bang) % 8
        if bc:
            pb = (pb + bang) % 8
            if ab:
                pa = (pa - bang) % 8
    else:
        pass
    # print(pa, pb, pc, pd)

jumsu = 0
if a[0] == '1': jumsu += 1
if b[0] == '1': jumsu += 2
if c[0] == '1': jumsu += 4
if d[0] == '1': jumsu += 8
print(jumsu)
