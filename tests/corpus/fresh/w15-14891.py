one = list(input())
two = list(input())
three = list(input())
four = list(input())
num = int(input())

#시계방향
def R(x):
    x.insert(0,x.pop())

#반시계방향
def L(x):
    x.append(x.pop(0))

def point():
    p = 0
    #N극이면 0점
    return

for i in range(num):
    a = input().split()
    who = int(a[0])
    how = a[1]

    one_r = one[2]
    two_l = two[5]
    two_r = two[2]
    three_l = three[5]
    three_r = three[2]
    four_l = four[5]

    if who == 1:
        if how == 1:
            R(one)
            if one_r != two_l:
                L(two)
        else:
            L(one)
            if one_r != two_l:
                R(two)
    if who == 2:
        if how == 1:
            R(two)
            if one_r != two_l:
                L(one)
            if two_r != three_l:
                L(three)
        else:
            L(two)
            if one_r != two_l:
                R(one)
            if two_r != three_l:
                R(three)
    if who == 3:
        if how == 1:
            R(three)
            if two_r != three_l:
                L(two)
            if three_r != four_l:
                L(four)
        else:
            L(three)
            if two_r != three_l:
                R(two)
            if three_r != four_l:
                R(four)
    if who == 4:
        if how == 1:
            R(four)
            if three_r != four_l:
                L(three)
        else:
            L(four)
            if three_r != four_l:
                R(three)

print(one)
print(two)
print(three)
print(four)
