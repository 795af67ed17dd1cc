// Baseline B: boj-15662 by a scan, a byte a gear, with buffered reading that checks nothing.
#include <cstdint>
#include <cstdio>
#include <vector>

static char buffer[1 << 16];
static std::size_t position, filled;

static inline int next_byte() {
    if (position == filled) {
        position = 0;
        filled = std::fread(buffer, 1, sizeof buffer, stdin);
        if (filled == 0) return EOF;
    }
    return buffer[position++];
}

template <int Base>
static inline long next_number() {
    int byte = next_byte();
    bool negative = byte == '-';
    if (negative) byte = next_byte();
    long value = 0;
    for (; byte >= '0'; byte = next_byte()) value = value * Base + (byte - '0');
    return negative ? -value : value;
}

int main() {
    const long count = next_number<10>();
    std::vector<std::uint8_t> train(static_cast<std::size_t>(count));  // top tooth at bit 7
    for (std::uint8_t &gear : train) gear = static_cast<std::uint8_t>(next_number<2>());
    std::uint8_t *const gears = train.data();
    auto differ = [&](long left) { return (gears[left] >> 5 ^ gears[left + 1] >> 1) & 1; };

    for (long moves = next_number<10>(); moves > 0; --moves) {
        const long driven = next_number<10>() - 1;
        const bool counter_clockwise = next_number<10>() < 0;
        long first = driven, last = driven;
        while (first > 0 && differ(first - 1)) --first;
        while (last < count - 1 && differ(last)) ++last;
        // Written without a branch, so that the compiler vectorises it.
        std::uint8_t flip = static_cast<std::uint8_t>((first ^ driven ^ counter_clockwise) & 1);
        for (long i = first; i <= last; ++i, ++flip) {
            const std::uint8_t gear = gears[i];
            const auto left = static_cast<std::uint8_t>(gear << 1 | gear >> 7);
            const auto right = static_cast<std::uint8_t>(gear >> 1 | gear << 7);
            gears[i] = flip & 1 ? left : right;
        }
    }

    long score = 0;
    for (std::uint8_t gear : train) score += gear >> 7;
    std::printf("%ld\n", score);
}
