import sys
sys.stdin = open("14891_input.txt", "r")

'''
12시 방향 인덱스만 들고 다니기
오른쪽 = (12시 + 2) % 8
왼쪽 = (12시 + 6) % 8
'''

def R(g):
    return data[g][(head[g] + 2) % 8]

def L(g):
    return data[g][(head[g] + 6) % 8]

data = [input() for _ in range(4)]
head = [0] * 4
N = int(input())
for n in range(N):
    g, d = map(int, input().split())
    g -= 1
    stack = [(g, d)]
    done = {}
    while stack:
        now, nd = stack.pop()
        done[now] = nd
        if now != 0 and now - 1 not in done and L(now) != R(now - 1):
            stack.append((now - 1, -nd))
        if now != 3 and now + 1 not in done and R(now) != L(now + 1):
            stack.append((now + 1, -nd))
    for key, val in done.items():
        head[key] = (head[key] - val) % 8

bits = ''
for g in range(4):
    bits = data[g][head[g]] + bits
print(int(bits, 2))
