# import sys
# sys.stdin = open("input.txt", "r")

def rot(m, d):
    if d == 1:
        m.insert(0, m.pop())
    else:
        m.append(m.pop(0))

def left(i, d):
    if i < 0:
        return
    if mag[i][6] != mag[i+1][2]:
        left(i-1, -d)
        rot(mag[i], d)

def right(i, d):
    if i > 3:
        return
    if mag[i][6] != mag[i-1][2]:
        right(i+1, -d)
        rot(mag[i], d)

T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        n -= 1
        rot(mag[n], d)
        left(n-1, -d)
        right(n+1, -d)
    res = 0
    for i in range(4):
        res += mag[i][0] * (2**i)
    print("#", test_case, res)
