#include <iostream>
#include <string>
#include <vector>

int t;
std::vector<std::string> gearBox;

void showAll()
{
	for (int i = 0; i < t; i++)
		std::cout << "[" << i + 1 << "번] " << gearBox[i] << "\n";
	std::cout << "==========\n";
}

void oneStep(std::string& g, int clockwise)
{
	if (clockwise == 1) { g.insert(g.begin(), g.back()); g.pop_back(); }
	else { g.push_back(g.front()); g.erase(0, 1); }
}

// side : -1 왼쪽으로 가는중, 1 오른쪽으로 가는중, 0 처음
void domino(int cur, int clockwise, int side)
{
	oneStep(gearBox[cur], clockwise);

	if (side != 1 && cur > 0 && gearBox[cur][6] != gearBox[cur - 1][2])
		domino(cur - 1, -clockwise, -1);
	if (side != -1 && cur < t - 1 && gearBox[cur][2] != gearBox[cur + 1][6])
		domino(cur + 1, -clockwise, 1);
}

int main()
{
	std::cin >> t;
	gearBox.resize(t);
	for (auto& g : gearBox) std::cin >> g;

	int k;
	std::cin >> k;
	for (int i = 0; i < k; i++)
	{
		int target, clockwise;
		std::cin >> target >> clockwise;
		domino(target - 1, clockwise, 0);
		showAll(); // 예제2 확인용
	}

	int out = 0;
	for (int i = 0; i < t && i < 4; i++)
		if (gearBox[i][0] == '1') out += 1 << i;
	std::cout << out;
}
