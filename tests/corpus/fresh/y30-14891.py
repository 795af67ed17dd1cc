from collections import deque

def clock(q):
    x = q.popleft()
    q.append(x)

def unclock(q):
    x = q.pop()
    q.appendleft(x)

def sol(n, d):
    global check
    check[n] = True
    todo.append([n, d])
    if n-1 >= 0 and check[n-1] == False and li[n-1][2] != li[n][6]:
        sol(n-1, d*(-1))
    elif n+1 <= 3 and check[n+1] == False and li[n+1][6] != li[n][2]:
        sol(n+1, d*(-1))
    return

one = deque(list(input()))
two = deque(list(input()))
three = deque(list(input()))
four = deque(list(input()))
li = [one, two, three, four]

K = int(input())
for k in range(K):
    N, D = map(int, input().split())
    check = [False for i in range(4)]
    todo = []
    sol(N-1, D)
    # 모아서 한번에 돌림
    for t in todo:
        if t[1] == 1:
            clock(li[t[0]])
        else:
            unclock(li[t[0]])

sum = 0
if one[0] == "1":
    sum += 1
elif two[0] == "1":
    sum += 2
elif three[0] == "1":
    sum += 4
elif four[0] == "1":
    sum += 8
print(sum)
