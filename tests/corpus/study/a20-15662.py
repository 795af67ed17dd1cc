T = int(input())
wheels = [list(input()) for _ in range(T)]
K = int(input())

# 1. 같이 도는 바퀴 찾기
# 2. 돌리기
# 3. 세기

def find(start, d):
    res = {start: d}
    stack = [start]
    while stack:
        now = stack.pop()
        if now+1 < T and now+1 not in res and wheels[now][2] != wheels[now+1][6]:
            res[now+1] = -res[now]
            stack.append(now+1)
        if now-1 >= 0 and now-1 not in res and wheels[now][6] != wheels[now-1][2]:
            res[now-1] = -res[now]
            stack.append(now-1)
    return res

for _ in range(K):
    a, b = map(int, input().split())
    temp = find(a-1, b)
    print(temp)
    for key in temp:
        # wheels[key].insert(0,
        pass

print(len([w for w in wheels if w[0] == '1']))
