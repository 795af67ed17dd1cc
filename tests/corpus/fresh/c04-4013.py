import sys
sys.stdin = open('sample_input.txt', 'r')

# 4013. [모의 SW 역량테스트] 특이한 자석

def hoejeon(n, d):
    if d == 1:
        jaseok[n].insert(0, jaseok[n].pop())
    else:
        jaseok[n].append(jaseok[n].pop(0))


T = int(input())
result = 0
for tc in range(1, T+1):
    K = int(input())
    jaseok = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        q = [(n-1, d)]
        visit = [0]*4
        visit[n-1] = d
        while q:
            x, dd = q.pop(0)
            if x+1 < 4 and not visit[x+1] and jaseok[x][2] != jaseok[x+1][-2]:
                visit[x+1] = -dd
                q.append((x+1, -dd))
            if x-1 >= 0 and not visit[x-1] and jaseok[x][-2] != jaseok[x-1][2]:
                visit[x-1] = -dd
                q.append((x-1, -dd))
        for i in range(4):
            if visit[i]:
                hoejeon(i, visit[i])

    for i in range(4):
        result += jaseok[i][0] * (2**i)
    print('#{} {}'.format(tc, result))
