# 모의 SW 역량테스트 특이한 자석
# import sys; sys.stdin = open("sample_input.txt", "r")

def spin(no, d, frm):
    # 옆에 먼저 보내고 나는 마지막에
    if frm != 'R' and no < 3 and mag[no][2] != mag[no+1][-2]:
        spin(no+1, -d, 'L')
    if frm != 'L' and no > 0 and mag[no][-2] != mag[no-1][2]:
        spin(no-1, -d, 'R')
    if d == 1:
        mag[no].insert(0, mag[no].pop())
    else:
        mag[no].append(mag[no].pop(0))

T = int(input())
total = 0
for test_case in range(1, T + 1):
    K = int(input())
    mag = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(K):
        no, d = map(int, input().split())
        spin(no-1, d, '')

    for idx, m in enumerate(mag):
        total += m[0] << idx
    print('#{} {}'.format(test_case, total))
