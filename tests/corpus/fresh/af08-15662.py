import sys
input = sys.stdin.readline

t = int(input())
# 엑셀 시트처럼 한 줄로 쭉 펴서 저장
sheet = []
for _ in range(t):
    sheet += map(int, input().strip())

def cell(r, c):
    return sheet[r * 8 + c]

for _ in range(int(input())):
    r, d = map(int, input().split())
    r -= 1
    memo = [0] * t
    memo[r] = d
    now = d
    for i in range(r - 1, 0, -1):
        if cell(i, 2) == cell(i + 1, 6):
            break
        now = -now
        memo[i] = now
    now = d
    for i in range(r + 1, t):
        if cell(i, 6) == cell(i - 1, 2):
            continue
        now = -now
        memo[i] = now
    for i in range(t):
        if memo[i] == 1:
            sheet.insert(i * 8, sheet.pop(i * 8 + 7))
        elif memo[i] == -1:
            sheet.insert(i * 8 + 7, sheet.pop(i * 8))

# print(sheet)
print(sum(sheet))
