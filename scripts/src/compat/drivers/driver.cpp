// Calls solution(maps) from solution.cpp on stdin, and writes the result to OUTPUT_PATH.

// These come first, so that the solution's macros and global names cannot disturb them.
#include <cstdio>
#include <cstdlib>
#include <vector>

static std::vector<std::vector<int>> driver_read_maps() {
    std::vector<std::vector<int>> maps;
    std::getchar();
    for (int c = std::getchar(); c != EOF; c = std::getchar()) {
        if (c == '[') maps.emplace_back();
        if (c == '0' || c == '1') maps.back().push_back(c - '0');
    }
    return maps;
}

static void driver_write_answer(long long result) {
    std::FILE *answer = std::fopen(std::getenv("OUTPUT_PATH"), "w");
    std::fprintf(answer, "%lld\n", result);
    std::fclose(answer);
}

static void driver_run();
int main() { driver_run(); }

#include "solution.cpp"

static void driver_run() {
    auto driver_maps = driver_read_maps();
    driver_write_answer(solution(driver_maps));
}
