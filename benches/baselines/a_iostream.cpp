// Baseline A: boj-14891 as it is usually solved, with bit masks and unsynchronised iostream.
#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    unsigned gears[4];  // top tooth at bit 7
    for (unsigned &gear : gears) {
        std::string teeth;
        std::cin >> teeth;
        gear = static_cast<unsigned>(std::stoul(teeth, nullptr, 2));
    }
    auto differ = [&](int left) { return (gears[left] >> 5 ^ gears[left + 1] >> 1) & 1; };

    long long moves;
    std::cin >> moves;
    while (moves--) {
        int driven, direction;
        std::cin >> driven >> direction;
        int first = --driven, last = driven;
        while (first > 0 && differ(first - 1)) --first;
        while (last < 3 && differ(last)) ++last;
        for (int i = first; i <= last; ++i) {
            bool clockwise = (direction == 1) == ((i ^ driven) % 2 == 0);
            unsigned gear = gears[i];
            gears[i] = (clockwise ? gear >> 1 | gear << 7 : gear << 1 | gear >> 7) & 255;
        }
    }

    unsigned score = 0;
    for (int i = 0; i < 4; ++i) score += (gears[i] >> 7) << i;
    std::cout << score << '\n';
}
