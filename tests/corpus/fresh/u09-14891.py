# 톱니바퀴
# 1시간 반 고민.. 주말에 다시 풀기
t1 = input()
t2 = input()
t3 = input()
t4 = input()
k = int(input())


def 돌리기(t, 시계):
    if 시계:
        t = t[7] + t[0:7]
    else:
        t = t[1:8] + t[0]
    return t


for i in range(k):
    번호, 방향 = input().split()
    시계 = 방향 == 1

    a = t1[3] != t2[7]
    b = t2[3] != t3[7]
    c = t3[3] != t4[7]

    if 번호 == '1':
        돌리기(t1, 시계)
        if a:
            돌리기(t2, not 시계)
    elif 번호 == '2':
        돌리기(t2, 시계)
        if a:
            돌리기(t1, not 시계)
        if b:
            돌리기(t3, not 시계)
    elif 번호 == '3':
        돌리기(t3, 시계)
        if b:
            돌리기(t2, not 시계)
        if c:
            돌리기(t4, not 시계)
    else:
        돌리기(t4, 시계)
        if c:
            돌리기(t3, not 시계)

점수 = int(t1[0]) + int(t2[0]) * 2 + int(t3[0]) * 4 + int(t4[0]) * 8
print(점수)
