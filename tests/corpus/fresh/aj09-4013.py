# import sys
# sys.stdin = open('sample_input.txt', 'r')

'''
1. 맞닿은 날 비교
2. 방향 기록
3. 한꺼번에 회전
'''
T = int(input())
for tc in range(T):
    K = int(input())
    jasuk = [list(map(int, input().split())) for _ in range(4)]
    banghyang = [0] * 4

    for _ in range(K):
        idx, d = map(int, input().split())
        idx -= 1
        banghyang[idx] = d
        stack = [idx]
        seen = {idx}
        while stack:
            now = stack.pop()
            for nxt, me, you in ((now - 1, 6, 2), (now + 1, 2, 6)):
                if 0 <= nxt < 4 and nxt not in seen and jasuk[now][me] != jasuk[nxt][you]:
                    seen.add(nxt)
                    banghyang[nxt] = -banghyang[now]
                    stack.append(nxt)

        for i in range(4):
            c = -banghyang[i]
            jasuk[i] = jasuk[i][c:] + jasuk[i][:c]

    result = int(''.join(str(m[0]) for m in jasuk[::-1]), 2)  # 2진수!
    print(f'#{tc} {result}')
