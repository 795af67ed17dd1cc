import sys
sys.stdin = open("sample_input (3).txt", "r")

def dolligi(m, d):
    if d == 1:
        m.insert(0, m.pop())
    elif d == -1:
        m.append(m.pop(0))

T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        chk = [0] * 4
        chk[n-1] = d
        for i in range(n, 4):
            if mag[i-1][2] != mag[i][6]:
                chk[i] = -chk[i-1]
        for i in range(n-2, -1, -1):
            pass
        print(chk)
        for i in range(4):
            dolligi(mag[i], chk[i])

    res = 0
    for i in range(4):
        res += mag[i][0] << i
    print(res)
