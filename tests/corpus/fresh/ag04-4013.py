# import sys
# sys.stdin = open("sample_input (3).txt", "r")

def spin(m, d):
    if d == 1:
        m.insert(0, m.pop())
    else:
        m.append(m.pop(0))

T = int(input())
for tc in range(1, T+1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    link = []   # 자석 사이 붙었는지
    for _ in range(K):
        n, d = map(int, input().split())
        for i in range(3):
            link.append(mag[i][2] != mag[i+1][6])
        n -= 1
        for j in range(4):
            lo, hi = min(n, j), max(n, j)
            if all(link[lo:hi]):
                spin(mag[j], d if (hi-lo) % 2 == 0 else -d)
    ans = 0
    for i in range(4):
        if mag[i][0]:
            ans += 2^i
    print(f'#{tc} {ans}')
