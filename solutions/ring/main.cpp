// Baekjoon 14891 with a circular queue.
// The teeth never move. Each gear only remembers which index is at 12 o'clock.
#include <iostream>
#include <string>
using namespace std;

int gears[4][8];
int top[4];

int tooth(int i, int place) {
    return gears[i][(top[i] + place) % 8];
}

bool differ(int i) {
    // Index 2 (3 o'clock) of gear i touches index 6 (9 o'clock) of the next.
    return tooth(i, 2) != tooth(i + 1, 6);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string text;
        cin >> text;
        for (int place = 0; place < 8; place++) gears[i][place] = text[place] - '0';
    }
    int moves;
    cin >> moves;
    while (moves--) {
        int number, direction;
        cin >> number >> direction;
        int driven = number - 1;
        // Find all that turns first, while every tooth is still in its place.
        int first = driven, last = driven;
        while (first > 0 && differ(first - 1)) first--;
        while (last < 3 && differ(last)) last++;
        for (int i = first; i <= last; i++) {
            int way = i % 2 == driven % 2 ? direction : -direction;
            // Clockwise brings the previous tooth up. Adding 7 is subtracting 1, but never negative.
            top[i] = (top[i] + (way == 1 ? 7 : 1)) % 8;
        }
    }
    // Gear i is worth 1 << i: 1, 2, 4 and 8.
    int score = 0;
    for (int i = 0; i < 4; i++) score += tooth(i, 0) << i;
    cout << score << "\n";
}
