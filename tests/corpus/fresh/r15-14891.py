from collections import deque
s = {}
for i in range(1, 5):
    s[i] = deque(input())

k = int(input())
for _ in range(k):
    x, y = map(int, input().split())
    todo = {x: y}
    # 오른쪽으로 쭉
    p = x
    while p <= 4 and s[p][2] != s[p+1][6]:
        todo[p+1] = -todo[p]
        p += 1
    # 왼쪽으로 쭉
    p = x
    while p > 1 and s[p][6] != s[p-1][2]:
        todo[p-1] = -todo[p]
        p -= 1
    for key, val in todo.items():
        s[key].rotate(val)
    # print(todo)

ans = 0
for i in range(1, 5):
    ans += int(s[i][0]) * 2**(i-1)
print(ans)
