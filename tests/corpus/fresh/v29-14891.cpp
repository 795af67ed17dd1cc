#include <iostream>
#include <bitset>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

bitset<8> bs[4];

bool touch(int l, int r) {
    return bs[l][2] != bs[r][6];
}

void hoejeon(int i, int d) {
    if (d == 1) bs[i] >>= 1;
    else bs[i] <<= 1;
}

int main(void) {
    cin.tie(NULL);
    ios_base::sync_with_stdio(false);

    for (int i = 0; i < 4; i++) cin >> bs[i];

    int K; cin >> K;
    while (K--) {
        int a, b; cin >> a >> b;
        a -= 1;
        vector<pii> job;
        job.push_back(pii(a, b));
        for (int i = a, d = -b; i < 3 && touch(i, i + 1); i++, d = -d)
            job.push_back(pii(i + 1, d));
        for (int i = a, d = -b; i > 0 && touch(i - 1, i); i--, d = -d)
            job.push_back(pii(i - 1, d));
        for (int i = 0; i < (int)job.size(); i++)
            hoejeon(job[i].first, job[i].second);
        //for (int i = 0; i < 4; i++) cout << bs[i] << "\n";
    }

    int ans = 0;
    for (int i = 0; i < 4; i++)
        if (bs[i].to_string()[0] == '1') ans += 1 << i;
    cout << ans << "\n";
    return 0;
}
