# 4013. [모의 SW 역량테스트] 특이한 자석
# 백준 톱니바퀴랑 똑같은 문제

def cw(lst):
    return lst[7:8] + lst[0:7]

def ccw(lst):
    return lst[1:8] + lst[0:1]

T = int(input())
for test_case in range(1, T + 1):
    arr = []
    for _ in range(4):
        arr.append(list(input()))
    K = int(input())

    for _ in range(K):
        N, D = map(int, input().split())
        stack = [(N - 1, D)]
        done = {}
        while stack:
            v, d = stack.pop()
            done[v] = cw(arr[v]) if d == 1 else ccw(arr[v])
            if v + 1 <= 3 and v + 1 not in done and arr[v][2] != arr[v + 1][6]:
                stack.append((v + 1, d * -1))
            if v - 1 >= 0 and v - 1 not in done and arr[v][6] != arr[v - 1][2]:
                stack.append((v - 1, d * -1))
        for v in done:
            arr[v] = done[v]

    result = 0
    for i in range(4):
        if arr[i][0] == '1':
            result += 2 ** i
print(f'#{test_case} {result}')
