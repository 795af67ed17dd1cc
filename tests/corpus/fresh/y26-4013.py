from collections import deque

SCORE = {1: 1, 2: 2, 3: 4, 4: 8}
PAIRS = [(1, 2), (2, 3), (3, 4)]

T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    K = int(input())
    mg = [None]
    for _ in range(4):
        mg.append(deque(map(int, input().split())))
    total = 0

    for _ in range(K):
        no, way = map(int, input().split())

        # 붙어있는 자석끼리 그룹 번호 매기기
        group = [0, 1, 0, 0, 0]
        for a, b in PAIRS:
            if mg[a][2] != mg[b][-2]:
                group[b] = group[a]
            else:
                group[b] = group[a] + 1

        for i in range(1, 5):
            if group[i] != group[no]:
                continue
            if i % 2 == no % 2:
                mg[i].rotate(way)
            else:
                mg[i].rotate(-way)

        for i in range(1, 5):
            if mg[i][0]:
                total += SCORE[i]

    print(f'#{test_case} {total}')
