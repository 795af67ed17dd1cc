# 삼성 기출 톱니바퀴
# 스터디 전까지 한 데까지만 올립니다 ㅠㅠ

one = list(map(int, input().split()))
two = list(map(int, input().split()))
three = list(map(int, input().split()))
four = list(map(int, input().split()))
K = int(input())


def rot(lst, d):
    if d == 1:
        x = lst.pop()
        lst.insert(0, x)
    else:
        lst.reverse()


def cal():
    return one[0] * 1 + two[0] * 2 + three[0] * 4 + four[0] * 8


for _ in range(K):
    num, d = map(int, input().split())
    s12 = one[2] == two[6]
    s23 = two[2] == three[6]
    s34 = three[2] == four[6]

    if num == 1:
        rot(one, d)
        if s12 == False:
            rot(two, -d)
            if s23 == False:
                rot(three, d)
                if s34 == False:
                    rot(four, -d)
    if num == 2:
        rot(two, d)
        if s12 == False:
            rot(one, -d)
        if s23 == False:
            rot(three, -d)
            if s34 == False:
                rot(four, d)
    if num == 3:
        pass
    if num == 4:
        pass

cal()
