import sys
from collections import deque
read = sys.stdin.readline

t = int(read())
chain = {i: deque(read().strip()) for i in range(1, t + 1)}
k = int(read())

command = {}
for _ in range(k):
    no, turn = map(int, read().split())
    command[no] = turn

for no, turn in command.items():
    start = end = no
    while start > 1 and chain[start][6] != chain[start - 1][2]:
        start -= 1
    while end < t and chain[end][2] != chain[end + 1][6]:
        end += 1
    for i in range(start, end + 1):
        chain[i].rotate(turn * (-1) ** abs(i - no))

# 12시 방향이 S극인 톱니바퀴 개수
print([c[0] for c in chain.values()].count('1'))
