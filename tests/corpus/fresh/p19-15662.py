import collections

T = int(input())
saw = [collections.deque(map(int, input())) for _ in range(T)]
K = int(input())
cmds = []
for _ in range(K):
    cmds.append(tuple(map(int, input().split())))

def left_side(n, d, pole):
    for i in range(n, -1, -1):
        if saw[i-1][2] == pole:
            return
        d = -d
        saw[i-1].rotate(d)
        pole = saw[i-1][6]

def right_side(n, d, pole):
    for i in range(n, T-1):
        if saw[i+1][6] == pole:
            return
        d = -d
        saw[i+1].rotate(d)
        pole = saw[i+1][2]

for n, d in cmds:
    n -= 1
    lp, rp = saw[n][6], saw[n][2]   # 9시, 3시
    saw[n].rotate(d)
    left_side(n, d, lp)
    right_side(n, d, rp)
    # for s in saw: print(*s)
    # print()

# S극 개수
cnt = 0
for s in saw:
    cnt += s.count(1)
print(cnt)
