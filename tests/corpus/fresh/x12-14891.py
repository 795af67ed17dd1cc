# 0312 스터디 - 톱니바퀴
# 푸는중...
w = {}
for i in range(1, 5):
    w[i] = input()

k = int(input())
cmd = []
for i in range(k):
    cmd.append(tuple(map(int, input().split())))


def 회전(s, 방향):
    if 방향 == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]


for 번호, 방향 in cmd:
    new = dict(w)
    if 번호 == 1:
        new[1] = 회전(w[1], 방향)
        if w[1][2] != w[2][6]:
            new[2] = 회전(w[2], -방향)
            if w[2][2] != w[3][6]:
                new[3] = 회전(w[3], 방향)
                if w[3][2] != w[4][6]:
                    new[4] = 회전(w[4], -방향)
    if 번호 == 2:
        new[2] = 회전(w[2], 방향)
        if w[1][2] != w[2][6]:
            new[1] = 회전(w[1], -방향)
        if w[2][2] != w[3][6]:
            new[3] = 회전(w[3], -방향)
    if 번호 == 3:
        # TODO 이렇게 다 쓰는게 맞나..? 함수로 빼보기
        pass
    if 번호 == 4:
        pass
    w = new

print(w)
