import sys
input = sys.stdin.readline

def turn(s, d):
    if d == 1:   # 시계
        return s[-1] + s[:-1]
    return s[1:] + s[0]

def oreun(i, d):
    if i >= T:
        return
    if G[i-1][2] != G[i][6]:
        oreun(i+1, -d)
        G[i] = turn(G[i], d)

def oen(i, d):
    if i < 0:
        return
    if G[i+1][6] != G[i][2]:
        oen(i-1, -d)
        G[i] = turn(G[i], d)

T = int(input())
G = [input().rstrip() for _ in range(T)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    n -= 1
    oreun(n+1, -d)
    oen(n-1, -d)
    G[n] = turn(G[n], d)  # 자기자신은 마지막에

# cnt = 0
# for g in G:
#     if g[0] == '1': cnt += 1
print([g[0] for g in G].count('1'))
