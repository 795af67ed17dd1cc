T = int(input())

for tc in range(T):
    jasuk = [input().split() for _ in range(4)]
    K = int(input())

    for _ in range(K):
        num, direc = map(int, input().split())
        # N극 0, S극 1
        link = []
        for i in range(3):
            link.append(jasuk[i][2] != jasuk[i+1][5])

        state = [0, 0, 0, 0]
        state[num-1] = direc
        for _ in range(3):   # 최대 3칸 퍼짐
            for i in range(3):
                if link[i]:
                    if state[i]:
                        state[i+1] = -state[i]
                    elif state[i+1]:
                        state[i] = -state[i+1]

        for i in range(4):
            if state[i] == 1:
                jasuk[i] = [jasuk[i][7]] + jasuk[i][:7]
            else:
                jasuk[i] = jasuk[i][1:] + [jasuk[i][0]]

    ans = sum(int(jasuk[i][0]) * pow(2, i) for i in range(4))
    print(f'#{tc} {ans}')
