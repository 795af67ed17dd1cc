T = int(input())
total = 0

def clock(m):
    t = m[7]
    for i in range(7, 0, -1):
        m[i] = m[i-1]
    m[0] = t

def unclock(m):
    t = m[0]
    for i in range(7):
        m[i] = m[i+1]
    m[7] = t

for test_case in range(1, T + 1):
    jasuk = []
    for i in range(4):
        jasuk.append(list(map(int, input().split())))
    K = int(input())

    for k in range(K):
        n, d = map(int, input().split())
        stack = [(n-1, d)]
        done = {}
        while stack:
            p, q = stack.pop()
            done[p] = q
            # 같은 극끼리 밀어냄
            if p < 3 and p+1 not in done and jasuk[p][2] == jasuk[p+1][6]:
                stack.append((p+1, -q))
            if p > 0 and p-1 not in done and jasuk[p][6] == jasuk[p-1][2]:
                stack.append((p-1, -q))
        print('done', done)
        for p in done:
            if done[p] == 1:
                clock(jasuk[p])
            else:
                unclock(jasuk[p])

    for i in range(4):
        if jasuk[i][0]:
            total += 2**i
    print("#{} {}".format(test_case, total))
