#include <stdio.h>
#include <stdint.h>

#define GEAR_NUM   4
#define CW         1
#define CCW        (-1)
/* MSB = 12시 */
#define TOP(x)     (((x) >> 7) & 1u)
#define RIGHT(x)   (((x) & 0x20) ? 1 : 0)
#define LEFT(x)    (((x) & 0x04) ? 1 : 0)

static uint8_t reg[GEAR_NUM];

static uint8_t ror8(uint8_t v)
{
    return (uint8_t)((v >> 1) | ((v & 1u) << 6));
}

static uint8_t rol8(uint8_t v)
{
    return (uint8_t)((v << 1) | (v >> 7));
}

static void drive(int ch, int dir, int from)
{
    if (ch > 0 && from != ch - 1 && (LEFT(reg[ch]) ^ RIGHT(reg[ch - 1])))
        drive(ch - 1, -dir, ch);
    if (ch < GEAR_NUM - 1 && from != ch + 1 && (RIGHT(reg[ch]) ^ LEFT(reg[ch + 1])))
        drive(ch + 1, -dir, ch);
    reg[ch] = (dir == CW) ? ror8(reg[ch]) : rol8(reg[ch]);
}

int main(void)
{
    char buf[16];
    int i, j, k, ch, dir;
    unsigned ret = 0;

    for (i = 0; i < GEAR_NUM; i++) {
        scanf("%s", buf);
        for (j = 0; j < 8; j++)
            reg[i] = (reg[i] << 1) | (buf[j] - '0');
    }
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &ch, &dir);
        drive(ch - 1, dir, -9);
#ifdef DBG
        printf("%02X %02X %02X %02X\n", reg[0], reg[1], reg[2], reg[3]);
#endif
    }
    for (i = 0; i < GEAR_NUM; i++)
        ret |= TOP(reg[i]) << i;
    printf("%u\n", ret);
    return 0;
}
