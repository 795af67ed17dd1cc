# import sys
# sys.stdin = open('sample_input (3).txt')

def hoejeon(m, d):
    if d == 1:      # 시계 : 맨 뒤를 맨 앞으로
        nal = mag[m][-1]
        mag[m].remove(nal)
        mag[m].insert(0, nal)
    else:           # 반시계 : 맨 앞을 맨 뒤로
        nal = mag[m][0]
        mag[m].remove(nal)
        mag[m].append(nal)


T = int(input())
for test_case in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    info = [list(map(int, input().split())) for _ in range(K)]
    # pprint(mag)

    for i in range(len(info)):
        start = info[i][0] - 1
        stack = [start]
        plan = {start: info[i][1]}

        while stack:
            v = stack.pop()
            if v + 1 <= 3:
                if v + 1 not in plan:
                    if mag[v][2] + mag[v + 1][6] == 1:   # 합이 1이면 자성 다름
                        plan[v + 1] = plan[v] * (-1)
                        stack.append(v + 1)
            if v - 1 >= 0:
                if v - 1 not in plan:
                    if mag[v][6] + mag[v - 1][2] == 1:
                        plan[v - 1] = plan[v] * (-1)
                        stack.append(v - 1)

        # print(plan)
        for key, value in plan.items():
            hoejeon(key, value)

    result = 0
    score = [1, 2, 4, 8]
    for i in range(4):
        if mag[i][0]:
            result += score[i]

    print('#{} {}'.format(test_case, result))
