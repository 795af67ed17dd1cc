# 톱니바퀴 (골드5) - 구현
topni = [list(map(int, input())) for _ in range(4)]
k = int(input())

def spin(arr, d):
    if d == 1:
        return [arr[7]] + arr[:7]
    else:
        return arr[1:] + [arr[0]]

def right(n, d):
    if n < 3 and topni[n][2] != topni[n+1][6]:
        topni[n+1] = spin(topni[n+1], d)

def left(n, d):
    # for i in range(n, 0, -1):
    #     if topni[i][6] != topni[i-1][2]:
    pass

for _ in range(k):
    n, d = map(int, input().split())
    right(n-1, d)
    left(n-1, d)
    topni[n-1] = spin(topni[n-1], d)
    print(topni)

total = 0
for i in range(4):
    if topni[i][0] == 1:
        total += 2**i
print(total)
