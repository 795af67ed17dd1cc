# 퇴근 스터디 4주차
# 금고 다이얼처럼 생각함. 숫자는 그대로 두고 눈금만 옮기기
dial = [input().strip() for _ in range(4)]
head = [0] * 4


def 눈금(n, 칸):
    return dial[n][(head[n] - 칸) % 8]


for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    할일 = {n: d}
    a = n
    while a > 0 and 눈금(a, 6) != 눈금(a - 1, 2):
        할일[a - 1] = -할일[a]
        a -= 1
    a = n
    while a < 3 and 눈금(a, 2) != 눈금(a + 1, 6):
        할일[a + 1] = -할일[a]
        a += 1
    # print(할일)
    for key in 할일:
        head[key] = (head[key] - 할일[key]) % 8

print(int(눈금(3, 0) + 눈금(2, 0) + 눈금(1, 0) + 눈금(0, 0), 2))
