# 14891
# 11/7 스터디
one = input()
two = input()
three = input()
four = input()
k = int(input())

def r(s, d):
    if d == 1:
        return s[7] + s[0:7]
    else:
        return s[1:8] + s[0]

for i in range(k):
    a, b = map(int, input().split())
    c12 = one[2] != two[6]
    c23 = two[2] != three[6]
    c34 = three[2] != four[6]
    if a == 1:
        one = r(one, b)
        if c12:
            two = r(two, -b)
            if c23:
                three = r(three, b)
                if c34:
                    four = r(four, -b)
    elif a == 2:
        two = r(two, b)
        if c12:
            one = r(one, -b)
        if c23:
            three = r(three, -b)
            if c34:
                four = r(four, b)
    elif a == 3:
        three = r(three, b)
        if c34:
            four = r(four, -b)
        if c23:
            two = r(two, -b)
    else:
        pass
    print(one, two, three, four)

jumsu = 0
for s, p in (one, 1), (two, 2), (three, 4), (four, 8):
    if s[0] == '1':
        jumsu += p
