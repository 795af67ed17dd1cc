# 톱니바퀴
# 1차 시도 (1시간 40분) 실패 -> 주말에 다시

data = [list(map(int, input().split())) for _ in range(4)]
k = int(input())
# visit = [False]*4


def rot(n, d):
    if d == 1:
        data[n] = [data[n][7]] + data[n][0:7]
    elif d == -1:
        data[n] = data[n][1:8] + [data[n][0]]


def dfs(n, d):
    if n - 1 >= 0:
        if data[n][6] != data[n-1][2]:
            dfs(n-1, d)
    if n + 1 < 4:
        if data[n][2] != data[n+1][6]:
            dfs(n+1, d)
    rot(n, d)


# def check(n):
#     left = data[n][6]
#     right = data[n][2]
#     for i in range(4):
#         if

while k:
    n, d = map(int, input().split())
    dfs(n, d)
    k -= 1

# 점수 계산
total = 0
print(total)
