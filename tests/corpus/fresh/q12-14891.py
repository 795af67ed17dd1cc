# 2트
# 비트마스킹으로 풀어보기. 맨 왼쪽 비트가 12시
def bit(x, pos):
    return (x >> (7 - pos)) & 1

def cw(x):
    return (x >> 1) | ((x & 1) << 7)

def ccw(x):
    return ((x << 1) & 0xFF) | (x >> 8)

def main():
    G = {}
    for no in (1, 2, 3, 4):
        G[no] = int(input(), 2)

    for _ in range(int(input())):
        no, way = [int(s) for s in input().split()]
        plan = {no: way}   # 번호 : 방향

        p = no
        while p + 1 in G and bit(G[p], 2) ^ bit(G[p + 1], 6):
            plan[p + 1] = -plan[p]
            p += 1
        p = no
        while p - 1 in G and bit(G[p], 6) ^ bit(G[p - 1], 2):
            plan[p - 1] = -plan[p]
            p -= 1

        for key, val in plan.items():
            G[key] = cw(G[key]) if val == 1 else ccw(G[key])
        # print([format(x, '08b') for x in G.values()])

    print(sum(bit(G[no], 0) * 2 ** (no - 1) for no in G))

if __name__ == "__main__":
    main()
