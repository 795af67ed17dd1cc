def yeonswae(n, d):
    done.add(n)
    # 좌
    if n-1 not in done and n-1 >= 0:
        if arr[n][-2] != arr[n-1][2]:
            yeonswae(n-1, d*-1)
    # 우
    if n+1 not in done and n+1 <= 4:
        if arr[n][2] != arr[n+1][-2]:
            yeonswae(n+1, d*-1)

    if d == 1:
        arr[n] = arr[n][-1:] + arr[n][:-1]
    elif d == -1:
        arr[n] = arr[n][1:] + arr[n][:1]


for test_case in range(1, int(input())+1):
    K = int(input())
    arr = [input().split() for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]
    for n, d in info:
        done = set()
        yeonswae(n-1, d)
    # for a in arr: print(*a)
    point = 0
    for i in range(4):
        if arr[i][0] == '1':  # 빨간 화살표 위치가 S극
            point += 2**i
    print('#', test_case, point)
