# 4013. 특이한 자석
# 빨간 화살표 위치만 옮기기

def nal(m, offset):
    return magnets[m][(arrow[m] + offset) % 8]


def get_link():
    link = []
    for m in range(3):
        if nal(m, 2) == nal(m + 1, 6):
            link.append(False)
        else:
            link.append(True)
    return link


def move(m, d, frm):
    arrow[m] = (arrow[m] + d) % 8
    if frm != 'L' and m > 0:
        if link[m - 1]:
            move(m - 1, -d, 'R')
    if frm != 'R' and m < 3:
        if link[m]:
            move(m + 1, -d, 'L')


answers = []
for tc in range(int(input())):
    K = int(input())
    magnets = []
    for _ in range(4):
        magnets.append(tuple(map(int, input().split())))
    arrow = [0, 0, 0, 0]
    link = get_link()  # 붙어있는 날 자성 비교

    for _ in range(K):
        m_num, m_dir = map(int, input().split())
        move(m_num - 1, m_dir, 'start')
        # print(f'arrow = {arrow}')

    point = 0
    for m in range(4):
        point += nal(m, 0) << m
    answers.append(f'#{tc + 1} {point}')

for a in answers:
    print(a)

# 다른 사람 풀이 보니까 deque rotate 쓰던데 나중에 해보기
