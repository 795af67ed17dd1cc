// Baekjoon 14891 by breadth-first search.
// A gear is one integer, and index i is bit i. So its binary reads opposite to the input.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int gears[4];

bool differ(int i) {
    // A mask picks index 2 (3 o'clock) of gear i, and index 6 (9 o'clock) of the next.
    int right = (gears[i] & 0b00000100) >> 2;
    int left = (gears[i + 1] & 0b01000000) >> 6;
    // XOR is 1 only when the two poles differ.
    return (right ^ left) == 1;
}

int turned(int gear, int direction) {
    if (direction == 1) {
        // Shift left, cut back to 8 bits, and put the bit that falls off back in at the right.
        return ((gear << 1) & 0b11111111) | (gear >> 7);
    }
    // Shift right, and put the bit that falls off back in at the left.
    return (gear >> 1) | ((gear & 1) << 7);
}

int main() {
    for (int i = 0; i < 4; i++) {
        string text;
        cin >> text;
        for (int place = 0; place < 8; place++) gears[i] |= (text[place] - '0') << place;
    }
    int moves;
    cin >> moves;
    while (moves--) {
        int number, direction;
        cin >> number >> direction;
        int driven = number - 1;
        // Find all that turns first, while every tooth is still in its place.
        queue<int> waiting;
        vector<int> turns;
        int ways[4] = {};
        bool visited[4] = {};
        waiting.push(driven);
        ways[driven] = direction;
        visited[driven] = true;
        while (!waiting.empty()) {
            int i = waiting.front();
            waiting.pop();
            turns.push_back(i);
            for (int other : {i - 1, i + 1}) {
                if (other < 0 || other > 3 || visited[other] || !differ(min(i, other))) continue;
                visited[other] = true;
                ways[other] = -ways[i];
                waiting.push(other);
            }
        }
        for (int i : turns) gears[i] = turned(gears[i], ways[i]);
    }
    // Gear i is worth 1 << i: 1, 2, 4 and 8.
    int score = 0;
    for (int i = 0; i < 4; i++) score += (gears[i] & 1) << i;
    cout << score << "\n";
}
