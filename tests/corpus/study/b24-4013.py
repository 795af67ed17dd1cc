import sys
sys.stdin = open('input.txt', 'r')

for tc in range(int(input())):
    k = int(input())
    js = [list(map(int, input().split())) for _ in range(4)]
    # 붙어있는 날이 다르면 True
    ns = [js[i][2] != js[i+1][6] for i in range(3)]
    for _ in range(k):
        n, d = map(int, input().split())
        n -= 1
        todo = [[n, d]]
        for r in range(n+1, 4):
            if ns[r-1]:
                todo.append([r, d * (-1) ** (r-n)])
            else:
                break
        for l in range(n-1, 0, -1):
            if ns[l]:
                todo.append([l, d * (-1) ** (n-l)])
            else:
                break
        for a, b in todo:
            if b == 1:
                js[a].insert(0, js[a].pop())
            else:
                js[a].append(js[a].pop(0))
    jumsu = [1, 2, 4, 8]
    ans = 0
    for i in range(4):
        if js[i][0]:
            ans += jumsu[i]
    print('#{} {}'.format(tc, ans))
