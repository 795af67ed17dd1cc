# 톱니바퀴 문제
# 10/14 도서관에서

t = []
for i in range(4):
    t.append(list(input("톱니 입력: ")))
k = int(input("회전 횟수: "))

def 회전(번호, 방향):
    if 방향 == 1:
        x = t[번호].pop()
        t[번호].insert(0, x)
    if 방향 == -1:
        x = t[번호][0]
        del t[번호][0]
        t[번호].append(x)

for i in range(k):
    s = input().split()
    번호 = int(s[0]) - 1
    방향 = int(s[1])
    왼 = False
    오 = False
    if t[번호-1][2] != t[번호][6]:
        왼 = True
    if 번호 < 3 and t[번호+1][6] != t[번호][2]:
        오 = True
    회전(번호, 방향)
    if 왼 == True:
        회전(번호-1, -방향)
    if 오 == True:
        회전(번호+1, -방향)

점수 = 0
for i in range(4):
    if t[i][0] == '1':
        점수 += 2**i
print("점수:", 점수)
