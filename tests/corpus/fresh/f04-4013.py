import sys
sys.stdin = open("sample_input (3).txt", "r")

def dolli(m, d):
    if d == 1:
        m.insert(0, m.pop())
    else:
        m.append(m.pop(0))

def oreun(n, d):
    if n < 3 and mag[n][2] != mag[n+1][6]:
        oreun(n+1, -d)
        dolli(mag[n+1], -d)

def oen(n, d):
    pass

T = int(input())
for tc in range(T):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        oreun(n-1, d)
        oen(n-1, d)
        dolli(mag[n-1], d)
        print(mag)
    res = 0
    for i in range(4):
        res += mag[i][0] * 2**i
    print('#{} {}'.format(tc, res))
