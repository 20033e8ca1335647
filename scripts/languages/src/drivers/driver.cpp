// Calls the solution's function on stdin, and writes the result to OUTPUT_PATH.

// All this comes first, so that the solution's macros and global names cannot disturb it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

namespace judge_driver {

inline int peek() { return std::ungetc(std::getchar(), stdin); }

inline std::string word() {
    std::string text;
    while (peek() == '\n') std::getchar();
    while (peek() > ' ' && peek() != ',' && peek() != ']') text += char(std::getchar());
    return text;
}

template <class Integer> void judge_read(Integer &value) { value = Integer(std::atoll(word().c_str())); }
inline void judge_read(double &value) { value = std::atof(word().c_str()); }
inline void judge_read(bool &value) { value = word() == "true"; }

inline void judge_read(std::string &text) {
    while (std::getchar() != '"') {}
    for (int c = std::getchar(); c != '"'; c = std::getchar()) {
        if (c == '\\' && (c = std::getchar()) == 'u' && std::scanf("%4x", (unsigned *)&c) != 1) std::abort();
        text += char(c);
    }
}

template <class Item> void judge_read(std::vector<Item> &items) {
    while (std::getchar() != '[') {}
    while (peek() != ']') {
        Item item{};
        judge_read(item);
        items.push_back(static_cast<Item &&>(item));
        if (peek() == ',') std::getchar();
    }
    std::getchar();
}

template <class Number, class = typename std::enable_if<std::is_arithmetic<Number>::value>::type>
void write(std::FILE *out, Number value) {
    if (std::is_same<Number, bool>::value) std::fputs(value ? "true" : "false", out);
    else if (std::is_integral<Number>::value) std::fprintf(out, "%lld", (long long)value);
    else std::fprintf(out, "%.17g", (double)value);
}

inline void write(std::FILE *out, const std::string &text) {
    std::fputc('"', out);
    for (unsigned char c : text) std::fprintf(out, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
    std::fputc('"', out);
}

template <class Item> void write(std::FILE *out, const std::vector<Item> &items) {
    std::fputc('[', out);
    for (std::size_t at = 0; at < items.size(); at++) {
        if (at > 0) std::fputc(',', out);
        judge_driver::write(out, static_cast<const Item &>(items[at]));
    }
    std::fputc(']', out);
}

template <class Result> void judge_answer(const Result &result) {
    std::FILE *out = std::fopen(std::getenv("OUTPUT_PATH"), "wb");
    judge_driver::write(out, result);
    std::fputc('\n', out);
    std::fclose(out);
}

struct Call {
    // ARGUMENTS
    void judge_run();
};

}  // namespace judge_driver

int main() { judge_driver::Call().judge_run(); }

#define main judge_unused_main
#include "solution.cpp"

void judge_driver::Call::judge_run() {
// CALL
}
