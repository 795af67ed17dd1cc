# import sys
# sys.stdin = open("sample_input.txt", "r")

T = int(input())
for tc in range(1, T+1):
    K = int(input())
    arr = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        idx, dr = map(int, input().split())
        idx -= 1
        lst = [(idx, dr)]   # 돌릴 자석들

        # 왼
        now = idx
        while now > 0 and arr[now][6] != arr[now-1][2]:
            dr = -dr
            now -= 1
            lst.append((now, dr))
        # 오
        now = idx
        while now < 3 and arr[now][2] != arr[now+1][6]:
            dr = -dr
            now += 1
            lst.append((now, dr))
        # print(lst)
        for x, y in lst:
            if y == 1:
                arr[x].insert(0, arr[x].pop())
            else:
                arr[x].append(arr[x].pop(0))
    ans = 0
    for i in range(4):
        ans += arr[i][0] * 2**i
    print(f'#{tc} {ans}')
