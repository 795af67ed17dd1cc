# [백준] 14891 톱니바퀴 - 비전공자 코테 도전 23일차
# 문자열 슬라이싱으로 풀어봄
def 돌리기(s, d):
    if d == 1:
        return s[-1] + s[:-1]   # 시계
    return s[1:] + s[0]   # 반시계

톱니 = []
for _ in range(4):
    톱니.append(input().strip())

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    n -= 1
    전 = 톱니[:]   # 돌기 전 상태
    톱니[n] = 돌리기(톱니[n], d)
    nd = d
    # 오른쪽
    for i in range(n+1, 4):
        if 전[i-1][2] == 전[i][6]:
            break
        nd = -nd
        톱니[i] = 돌리기(톱니[i], nd)
    # 왼쪽
    for i in range(n-1, -1, -1):
        if 전[i+1][6] == 전[i][2]:
            break
        nd = -nd
        톱니[i] = 돌리기(톱니[i], nd)
    # print(톱니)

print(int(톱니[0][0]) + int(톱니[1][0])*2 + int(톱니[2][0])*4 + int(톱니[3][0])*8)
