import copy

t = int(input())
data = []
for i in range(t):
    temp = input()
    row = []
    for ch in temp:
        row.append(int(ch))
    data.append(row)

k = int(input())
for _ in range(k):
    n, d = map(int, input().split())
    plus = []   # 시계로 돌 애들
    minus = []  # 반시계로 돌 애들
    if d == 1:
        plus.append(n)
    else:
        minus.append(n)

    for i in range(n, t-1):
        if data[i][2] == data[i+1][6]:
            break
        if d == 1:
            minus.append(i+1)
        else:
            plus.append(i+1)

    for i in range(n, 0, -1):
        if data[i][6] == data[i-1][2]:
            break
        if d == 1:
            minus.append(i-1)
        else:
            plus.append(i-1)

    print("plus", plus, "minus", minus)
    for p in plus:
        old = copy.copy(data[p])
        data[p] = old[7:] + old[:7]
    for m in minus:
        old = copy.copy(data[m])
        data[m] = old[1:] + old[:1]

# S극 개수
count = 0
for row in data:
    count += row.count(1)
print(count)
