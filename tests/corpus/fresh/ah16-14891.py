from collections import deque
바퀴 = {}
for i in range(1, 5):
    바퀴[i] = deque(input())
점수표 = {1: 1, 2: 2, 3: 4, 4: 6}

횟수 = int(input())
while 횟수:
    횟수 -= 1
    번호, 방향 = map(int, input().split())
    회전 = {번호: 방향}
    l = r = 번호
    # 투포인터 느낌으로
    while r < 4:
        if 바퀴[r][2] != 바퀴[r+1][6]:
            회전[r+1] = -회전[r]
            r += 1
        else:
            break
    while l > 1:
        if 바퀴[l][6] != 바퀴[l-1][2]:
            회전[l-1] = -회전[l]
            l -= 1
        else:
            continue
    for key in 회전:
        바퀴[key].rotate(회전[key])

print(sum(점수표[i] for i in 바퀴 if 바퀴[i][0] == '1'))
