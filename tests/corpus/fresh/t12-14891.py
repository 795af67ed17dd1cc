gear = {}
for i in range(1,5):
    gear[i] = input()
K = int(input())
move = []
for i in range(K):
    move.append(list(map(int,input().split())))

def go(n, d):
    # 옆에꺼 먼저 돌리고 나 돌리기
    if n+1 <= 4:
        if gear[n][2] != gear[n+1][6]:
            go(n+1, -d)
    if n-1 >= 1:
        if gear[n][6] != gear[n-1][2]:
            go(n-1, -d)
    if d == 1:
        gear[n] = gear[n][1:] + gear[n][0]
    if d == -1:
        gear[n] = gear[n][-1] + gear[n][:-1]

for m in move:
    go(m[0], m[1])
    print(gear)

# 1점 2점 4점 8점
sum = 0
for i in range(1,5):
    if gear[i][0] == "1":
        sum = 2**(i-1)
print(sum)
