#include <iostream>
#include <deque>
#include <vector>
#include <string>
#include <cmath>
using namespace std;

class Wheel {
public:
    deque<int> d;
    void set(string s) {
        for (int i = 0; i < s.length(); i++) d.push_back(s[i] == '1');
    }
    int east() { return d.at(2); }
    int west() { return d.at(6); }
    int north() { return d.at(0); }
    void roll(int dir) {
        if (dir == 1) {
            d.push_front(d.back());
            d.pop_back();
        } else {
            d.push_back(d.front());
            d.pop_front();
        }
    }
};

struct Job {
    int who;
    int dir;
};

Wheel W[4];
int n, m, k;

int main(void) {
    for (int i = 0; i < 4; i++) {
        string s;
        cin >> s;
        W[i].set(s);
    }
    cin >> k;
    while (k--) {
        cin >> n >> m;
        n -= 1;
        vector<Job> jobs;
        jobs.push_back({n, m});

        // ->
        int cur = m;
        for (int i = n + 1; i <= 3; i++) {
            if (W[i - 1].east() == W[i].west()) break;
            cur = (cur == 1) ? -1 : 1;
            jobs.push_back({i, cur});
        }
        // <-
        cur = m;
        for (int i = n - 1; i >= 0; i--) {
            if (W[i + 1].west() == W[i].east()) break;
            int cur = (m == 1) ? -1 : 1;
            jobs.push_back({i, cur});
        }

        for (auto j : jobs) {
            // cout << j.who << "번 " << j.dir << endl;
            W[j.who].roll(j.dir);
        }
    }
    int total = 0;
    for (int i = 0; i < 4; i++) {
        if (W[i].north()) total += (int)pow(2, i);
    }
    cout << total << '\n';
    return 0;
}
