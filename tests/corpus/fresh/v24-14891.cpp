#include <iostream>
#include <queue>
#include <string>
using namespace std;

class Cog {
public:
    string s;
    bool done = false;
    void go(bool clockwise) {
        if (clockwise) {
            s.insert(s.begin(), s.back());
            s.pop_back();
        }
        else {
            s.push_back(s.front());
            s.erase(s.begin());
        }
    }
};

Cog cog[4];

int main() {
    for (int i = 0; i < 4; i++) cin >> cog[i].s;
    int k;
    cin >> k;

    int who = 1;
    bool clockwise = true;
    for (int t = 0; t < k; t++) {
        cin >> who >> clockwise;
        queue<pair<int, bool>> q;
        q.push({ who - 1, clockwise });
        cog[who - 1].done = true;

        while (!q.empty()) {
            int c = q.front().first;
            bool w = q.front().second;
            q.pop();
            // 자석이 붙어있으면 같이 돈다
            if (c > 0 && !cog[c - 1].done && cog[c].s[6] == cog[c - 1].s[2]) {
                cog[c - 1].done = true;
                q.push({ c - 1, !w });
            }
            if (c < 3 && !cog[c + 1].done && cog[c].s[2] == cog[c + 1].s[6]) {
                cog[c + 1].done = true;
                q.push({ c + 1, !w });
            }
            cog[c].go(w);
        }
    }

    int score = 0;
    for (int i = 0; i < 4; i++) {
        if (cog[i].s[0] == '1') score += (2 ^ i);
    }
    cout << score << endl;
    return 0;
}
