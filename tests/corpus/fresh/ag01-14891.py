# 백준 14891 톱니바퀴 (알고 스터디 3주차)
import sys
# sys.stdin = open('input.txt')

tob = [input() for _ in range(4)]
head = [0, 0, 0, 0]  # 12시 위치

def geuk(n, k):
    return tob[n][(head[n] + k) % 8]

for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    todo = {n: d}
    i = n
    while i < 3 and geuk(i, 2) != geuk(i+1, 6):
        todo[i+1] = -todo[i]
        i += 1
    i = n
    while i > 0 and geuk(i, 6) != geuk(i-1, 2):
        todo[i-1] = -todo[i]
        i -= 1
    # print(todo)
    for k, v in todo.items():
        # head[k] = (head[k] - v) % 8
        head[k] = head[k] + 7 if v == 1 else 1

print(int(geuk(3, 0) + geuk(2, 0) + geuk(1, 0) + geuk(0, 0), 2))
