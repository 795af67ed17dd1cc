#include <iostream>
#include <vector>
#include <map>
#include <string>
using namespace std;

int main() {
    int T;
    cin >> T;
    vector<string> shelf(T);
    for (auto &book : shelf) getline(cin, book);
    int K;
    cin >> K;
    for (int q = 0; q < K; q++) {
        int no, dir;
        cin >> no >> dir;
        no--;
        map<int, int> cart;  // 번호 -> 방향
        cart[no] = dir;
        for (int i = no; i > 0; i--) {
            if (shelf.at(i).at(6) == shelf.at(i - 1).at(2)) break;
            cart[i - 1] = -cart[i];
        }
        for (int i = no; i < 3; i++) {
            if (shelf.at(i).at(2) == shelf.at(i + 1).at(6)) break;
            cart[i + 1] = -cart[i];
        }
        for (auto it : cart) {
            string old = shelf[it.first];
            for (int j = 0; j < 8; j++) shelf[it.first][(j + it.second + 8) % 8] = old[j];
        }
    }
    int n = 0;
    for (auto &book : shelf) n += book.at(0) == '1';
    cout << n << '\n';
}
