// A correct Programmers solution that prints for debugging.
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int> > maps) {
    int rows = maps.size(), cols = maps[0].size();
    cout << "debug: " << rows << endl;
    queue<array<int, 3>> waiting;
    waiting.push({0, 0, 1});
    while (!waiting.empty()) {
        auto [row, col, cost] = waiting.front();
        waiting.pop();
        if (row < 0 || col < 0 || row == rows || col == cols || !maps[row][col]) continue;
        if (row == rows - 1 && col == cols - 1) return cost;
        maps[row][col] = 0;
        for (int step : {-1, 1}) {
            waiting.push({row + step, col, cost + 1});
            waiting.push({row, col + step, cost + 1});
        }
    }
    return -1;
}
