# 특이한 자석 - 스터디 시간에 여기까지 함
def plan(no, d):
    p = [0] * 4
    p[no] = d
    for j in range(no + 1, 4):
        if M[j-1][2] != M[j][-2]:
            p[j] = -p[j-1]
    for j in range(no - 1, 0, -1):
        if M[j+1][-2] != M[j][2]:
            p[j] = -p[j+1]
    return p

# def rot(m, d):
#     if d == 1:
#         m = m[-1] + m[:7]

for t in range(1, int(input()) + 1):
    K = int(input())
    M = [input().split() for _ in range(4)]
    for _ in range(K):
        no, d = map(int, input().split())
        p = plan(no - 1, d)
        print("회전:", p)

    total = 0
    for j in range(4):
        total += int(M[j][0]) << j
print("#{} {}".format(t, total))
