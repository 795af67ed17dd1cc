import sys
read = sys.stdin.readline

chain = [list(read().rstrip()) for _ in range(4)]
N = int(read())

def right_turn(arr):
    arr = [arr[7]] + arr[:7]

def left_turn(arr):
    arr = arr[1:] + [arr[0]]

def spread(idx, di):
    # 옆에 있는 애들부터 돌리고 나를 돌린다
    if idx < 3 and chain[idx][2] != chain[idx+1][6]:
        spread(idx+1, -di)
    if idx > 0 and chain[idx][6] != chain[idx-1][2]:
        spread(idx-1, -di)

    if di == 1:
        right_turn(chain[idx])
    else:
        left_turn(chain[idx])

while N:
    idx, di = map(int, read().split())
    spread(idx-1, di)
    N -= 1

result = 0
for i in range(4):
    if chain[i][0] == '1':
        result += (i+1) * 2
print(result)
