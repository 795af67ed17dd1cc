import sys
read = sys.stdin.readline

톱니 = {}
for i in range(1, 5):
    톱니[i] = read()

def 회전(s, 방향):
    if 방향 == 1:
        return s[-1] + s[:-1]
    return s[1:] + s[0]

def 오른쪽(n, 방향, 목록):
    if n == 4:
        return
    if 톱니[n][2] != 톱니[n+1][6]:
        목록[n+1] = -방향
        오른쪽(n+1, -방향, 목록)

def 왼쪽(n, 방향, 목록):
    # 오른쪽 먼저 되는지 보고
    pass

for _ in range(int(read())):
    n, 방향 = map(int, read().split())
    목록 = {n: 방향}
    오른쪽(n, 방향, 목록)
    왼쪽(n, 방향, 목록)
    print(목록)
    for k, v in 목록.items():
        회전(톱니[k], v)

점수 = 0
for k in 톱니:
    if 톱니[k][0] == '1':
        점수 += 2 ** (k-1)
print(점수)
