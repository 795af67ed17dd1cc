def spin(lst, dr):
    if dr == 1:
        lst = [lst[-1]] + lst[:-1]
    else:
        lst = lst[1:] + [lst[0]]


mat = []
for i in range(4):
    tmp = input()
    mat.append([int(x) for x in tmp])

N = int(input())
ans = 0
sc = {0: 1, 1: 2, 2: 4, 3: 8}

for t in range(N):
    w, dr = map(int, input().split())
    w = w - 1

    # 돌아가는 애들 모으기
    moving = set()
    moving.add(w)
    for i in range(3):
        if mat[i][2] != mat[i + 1][6]:
            moving.add(i)
            moving.add(i + 1)

    # 1,3번은 같은방향 2,4번은 반대방향
    for m in moving:
        if m % 2 == 0:
            spin(mat[m], dr)
        else:
            spin(mat[m], -dr)

    for i in range(4):
        if mat[i][0] == 1:
            ans += sc[i]
    print(ans)

# 예제 하나도 안맞음 ㅠㅠ
