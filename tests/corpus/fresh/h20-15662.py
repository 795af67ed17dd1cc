import sys

def read():
    return sys.stdin.readline().strip()

def main():
    t = int(read())
    state = [read() for _ in range(t)]
    # [왼쪽 접점, 오른쪽 접점]
    touch = [[6, 2] for _ in range(t)]

    def lpole(i):
        return state[i][touch[i][0]]

    def rpole(i):
        return state[i][touch[i][1]]

    k = int(read())
    for _ in range(k):
        n, d = map(int, read().split())
        n -= 1
        stack = [(n, d)]
        cur = d
        for i in range(n - 1, 0, -1):
            if rpole(i) == lpole(i + 1):
                break
            cur = -cur
            stack.append((i, cur))
        cur = d
        for i in range(n + 1, t):
            if lpole(i) == rpole(i - 1):
                break
            cur = -cur
            stack.append((i, cur))
        while stack:
            i, c = stack.pop()
            touch[i][0] = (touch[i][0] - c) % 8
            touch[i][1] = (touch[i][1] - c) % 8

    answer = 0
    for i in range(t):
        if state[i][0] == '1':
            answer += 1
    print(answer)

if __name__ == "__main__":
    main()
