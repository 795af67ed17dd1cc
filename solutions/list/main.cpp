// Baekjoon 14891 with a list of turns.
// A gear is an array of 8 teeth, with index 0 at 12 o'clock.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int gears[4][8];
vector<pair<int, int>> pending;

bool differ(int i) {
    // Index 2 (3 o'clock) of gear i touches index 6 (9 o'clock) of the next.
    return gears[i][2] != gears[i + 1][6];
}

void turn(int teeth[], int direction) {
    // Save the tooth at the end, and copy from that end, so that none is overwritten.
    if (direction == 1) {
        int saved = teeth[7];
        for (int place = 7; place > 0; place--) teeth[place] = teeth[place - 1];
        teeth[0] = saved;
    } else {
        int saved = teeth[0];
        for (int place = 0; place < 7; place++) teeth[place] = teeth[place + 1];
        teeth[7] = saved;
    }
}

void collect(int i, int direction, int cameFrom) {
    pending.push_back({i, direction});
    // The turn is never passed back to the gear it came from.
    if (i > 0 && cameFrom != i - 1 && differ(i - 1)) collect(i - 1, -direction, i);
    if (i < 3 && cameFrom != i + 1 && differ(i)) collect(i + 1, -direction, i);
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
        pending.clear();
        collect(driven, direction, driven);
        for (auto [i, way] : pending) turn(gears[i], way);
    }
    // Gear i is worth 1 << i: 1, 2, 4 and 8.
    int score = 0;
    for (int i = 0; i < 4; i++) score += gears[i][0] << i;
    cout << score << "\n";
}
