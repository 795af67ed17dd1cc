T = int(input())
# 여러개의 테스트 케이스가 주어지므로, 각각을 처리합니다.
for test_case in range(1, T + 1):
    k = int(input())
    jaseok = []
    for i in range(4):
        jaseok.append(list(input()))
    print(jaseok)
    total = 0

    for i in range(k):
        num, bang = map(int, input().split())
        stack = [[num, bang]]
        done = []
        while len(stack) != 0:
            n, b = stack.pop()
            done.append(n)
            print('현재', n, b)
            r = jaseok[n][2]
            l = jaseok[n][6]
            if n != 3 and n + 1 not in done:
                if r != jaseok[n + 1][6]:
                    stack.append([n + 1, b * -1])
            if n != 0 and n - 1 not in done:
                if l != jaseok[n - 1][2]:
                    stack.append([n - 1, b * -1])
            # 회전
            if b == 1:
                jaseok[n] = jaseok[n][-1:] + jaseok[n][:-1]
            else:
                jaseok[n] = jaseok[n][1:] + jaseok[n][:1]

        # 점수 획득
        for j in range(4):
            if jaseok[j][0] == '1':
                total += 2 ** j

    print(f'#{test_case} {total}')
