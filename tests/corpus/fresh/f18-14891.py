import collections

gear = {}
for i in range(1, 5):
    gear[i] = collections.deque(map(int, input()))

def dfs(x, d):
    if x + 1 <= 4 and not visited[x+1]:
        if gear[x][2] != gear[x+1][6]:
            dfs(x+1, d)
    if x - 1 >= 1 and not visited[x-1]:
        if gear[x][2] != gear[x-1][6]:
            dfs(x-1, d)
    gear[x].rotate(d)

for _ in range(int(input())):
    x, d = map(int, input().split())
    visited = [0] * 5
    dfs(x, d)
    # for g in gear.values():
    #     print(*g)

ans = 0
for key in gear:
    if gear[key][0]:
        ans += 2 ** (key - 1)
print(ans)
