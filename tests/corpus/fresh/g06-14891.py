'''
아이디어
- 실제로 돌리지 말고 12시 인덱스만 기억
- 거리가 홀수면 반대방향, 짝수면 같은방향
'''
톱니 = [input().rstrip() for _ in range(4)]
머리 = [0] * 4


def 극(i, 위치):
    return 톱니[i][(머리[i] + 위치) % 8]


def 다른가(i):
    # i번과 i+1번 사이
    return 극(i, 2) != 극(i + 1, 6)


횟수 = int(input())
for _ in range(횟수):
    번호, 방향 = map(int, input().split())
    번호 -= 1
    사이 = [다른가(i) for i in range(3)]

    for i in range(4):
        if i < 번호 and not 사이[i]:
            continue
        if i > 번호 and not 사이[i - 1]:
            continue
        if abs(i - 번호) % 2 == 0:
            머리[i] -= 방향
        else:
            머리[i] += 방향
        머리[i] %= 8

점수 = 0
for i in range(4):
    if 극(i, 0) == '1':
        점수 += 2 ** i

print(점수)
