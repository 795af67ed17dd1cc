// A right solution to boj-14891. The tests edit it into wrong ones.
#include <iostream>
#include <string>

std::string teeth[4];
int top[4];

char at(int gear, int place) { return teeth[gear][(top[gear] + place) % 8]; }

int main() {
    int moves;
    std::cin >> teeth[0] >> teeth[1] >> teeth[2] >> teeth[3] >> moves;
    for (int number, way; moves-- && std::cin >> number >> way;) {
        int plan[4] = {};
        int start = number - 1;
        plan[start] = way;
        for (int i = start; i > 0 && at(i - 1, 2) != at(i, 6); i--) plan[i - 1] = -plan[i];
        for (int i = start; i < 3 && at(i, 2) != at(i + 1, 6); i++) plan[i + 1] = -plan[i];
        for (int i = 0; i < 4; i++) top[i] = (top[i] + 8 - plan[i]) % 8;
    }
    int score = 0;
    for (int i = 0; i < 4; i++) score += (at(i, 0) == '1') << i;
    std::cout << score << '\n';
}
