#include <iostream>
#include <string>
using namespace std;

string s[6];
int k;

void Turn(int x, int d) {
    if (d == 1) {
        s[x] = s[x].substr(7, 1) + s[x].substr(0, 7);
    }
    else if (d == 0) {
        s[x] = s[x].substr(1, 6) + s[x].substr(0, 1);
    }
}

void goRight(int x, int d) {
    if (x > 4) return;
    if (s[x][6] == s[x - 1][2]) return;
    goRight(x + 1, d * -1);
    Turn(x, d);
}

void goLeft(int x, int d) {
    if (x < 1) return;
    if (s[x][6] == s[x + 1][2]) return;
    goLeft(x - 1, d * -1);
    Turn(x, d);
}

int main() {
    cin >> s[1] >> s[2] >> s[3] >> s[4] >> k;
    while (k--) {
        int x, d;
        cin >> x >> d;
        goLeft(x - 1, d * -1);
        goRight(x + 1, d * -1);
        Turn(x, d);
        /*for (int i = 1; i <= 4; i++) {
            cout << s[i] << endl;
        }*/
    }
    int ans = 0, w = 1;
    for (int i = 1; i <= 4; i++, w *= 2) {
        if (s[i][0] == '1') ans += w;
    }
    cout << ans;
    return 0;
}
