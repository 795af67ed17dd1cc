"""
아이디어
1. 회전 전 상태를 복사해둔다
2. 복사본 보고 비교, 원본을 돌린다
시간복잡도 O(K)
"""
# import copy

def cw(lst):
    lst.insert(0, lst.pop())

def ccw(lst):
    lst.append(lst.pop(0))

func = {1: cw, -1: ccw}

def solution(saw, cmds):
    for target, way in cmds:
        before = saw.copy()
        target -= 1
        func[way](saw[target])

        w = way
        for r in range(target + 1, 4):
            if before[r - 1][2] == before[r][6]:
                break
            w *= -1
            func[w](saw[r])

        w = way
        for l in reversed(range(target)):
            if before[l + 1][6] == before[l][2]:
                break
            w *= -1
            func[w](saw[l])

    return int(''.join(s[0] for s in saw)[::-1], 2)


if __name__ == "__main__":
    saw = [list(input().strip()) for _ in range(4)]
    cmds = [tuple(map(int, input().split())) for _ in range(int(input()))]
    print(solution(saw, cmds))
