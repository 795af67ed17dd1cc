arr = [list(map(int, input())) for _ in range(4)]
K = int(input())

def rotation(lst, d):
    if d == 1:      # 시계
        x = lst.pop()
        lst.insert(0, x)
    else:           # 반시계
        lst = lst[1:] + [lst[0]]

def work(now, d):
    global used
    used[now] = True
    my_l, my_r = arr[now][6], arr[now][2]
    rotation(arr[now], d)

    try:
        if not used[now+1] and arr[now+1][6] != my_r:
            work(now+1, -d)
    except IndexError:
        pass
    try:
        if not used[now-1] and arr[now-1][2] != my_l:
            work(now-1, -d)
    except IndexError:
        pass

for _ in range(K):
    N, D = map(int, input().split())
    used = [False] * 4
    work(N-1, D)
    # print('-----')
    # print(*arr, sep='\n')

answer = 0
score = {0:1, 1:2, 2:4, 3:8}
for key in score:
    answer += score[key] * arr[key][0]
print(answer)
