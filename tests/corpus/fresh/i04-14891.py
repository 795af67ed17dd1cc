'''
아이디어
- 실제로 돌리지 말고 12시 인덱스만 기억
- 오른쪽 = top+2, 왼쪽 = top+6
시간복잡도 O(K)
'''
import sys
# sys.stdin = open('input.txt')

def right_of(i):
    return wheel[i][(top[i] + 2) % 8]

def left_of(i):
    return wheel[i][(top[i] + 6) % 8]

wheel = [sys.stdin.readline().strip() for _ in range(4)]
top = [0, 0, 0, 0]
N, S = '0', '1'

for _ in range(int(sys.stdin.readline())):
    idx, direction = map(int, sys.stdin.readline().split())
    idx -= 1
    move = [0] * 4
    move[idx] = direction

    l = idx
    while l > 0 and left_of(l) != right_of(l - 1):
        move[l - 1] = -move[l]
        l -= 1
    r = idx
    while r < 3 and right_of(r) != left_of(r + 1):
        move[r + 1] = -move[r]
        r += 1

    for i in range(4):
        # wheel[i] = wheel[i][-1] + wheel[i][:-1]
        top[i] = (top[i] + move[i]) % 8

print(sum(1 << i for i in range(4) if wheel[i][top[i]] == S))
