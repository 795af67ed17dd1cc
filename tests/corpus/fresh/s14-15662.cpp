#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    int t;
    cin >> t;
    vector<string> v(t);
    for (auto &s : v) cin >> s;
    int k;
    cin >> k;
    for (int q = 0; q < k; q++)
    {
        int num, dir;
        cin >> num >> dir;
        num--;
        // 같이 도는 구간 l ~ r 찾기
        int l = num, r = num;
        while (l > 0 && v[l][6] != v[l - 1][2]) l--;
        while (r < t - 1 && v[r][2] != v[r + 1][6]) r++;
        for (int i = l; i <= r; i++)
        {
            int d = dir;
            if ((i - num) % 2 == 1) d = -dir; // 홀수칸 떨어지면 반대
            if (d == 1) rotate(v[i].begin(), v[i].begin() + 7, v[i].end());
            else rotate(v[i].begin(), v[i].begin() + 1, v[i].end());
        }
    }
    int answer = 0;
    for (int i = 0; i < t; i++) answer += v[i][0] - '0';
    cout << answer << endl;
    return 0;
}
