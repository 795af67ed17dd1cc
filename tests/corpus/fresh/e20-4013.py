# 특이한 자석
def check(n, d):
    rot[n] = d
    if n < 3 and not rot[n+1] and arr[n][2] != arr[n+1][6]:
        check(n+1, -d)
    if n > 0 and not rot[n-1] and arr[n][6] != arr[n-1][2]:
        check(n-1, -d)


for tc in range(1, int(input())+1):
    K = int(input())
    arr = [input().split() for _ in range(4)]
    for _ in range(K):
        n, d = map(int, input().split())
        rot = [0, 0, 0, 0]
        check(n-1, d)
        arr = [m[-r:] + m[:-r] for m, r in zip(arr, rot)]
    ans = int(''.join(m[0] for m in reversed(arr)), 2)
    print('#', tc, ans)
