// Calls the learner's solution(line) on standard input, and writes what it returns, as JSON, to the
// file that the first argument names. The work stands before the learner's code, so that a macro
// such as `#define int long long` cannot reach it.
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

namespace puri_driver {

template <class Rows> Rows read_rows() {
    Rows rows;
    long long a, b, c;
    while (std::scanf("%*[^0-9-]%lld,%lld,%lld", &a, &b, &c) == 3) {
        using Number = typename Rows::value_type::value_type;
        rows.push_back({Number(a), Number(b), Number(c)});
    }
    return rows;
}

inline void write_string(const std::string &text, std::FILE *out) {
    std::string quoted = "\"";
    for (unsigned char letter : text) {
        if (letter < ' ' || letter == '"' || letter == '\\') {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", letter);
            quoted += escape;
        } else {
            quoted += char(letter);
        }
    }
    std::fputs((quoted + '"').c_str(), out);
}

template <class Answer, class Rows> int call(Answer (*solution)(Rows), const char *answer_file) {
    auto rows = read_rows<std::decay_t<Rows>>();
    const auto &answer = solution(static_cast<Rows &&>(rows));
    std::FILE *out = std::fopen(answer_file, "w");
    if (!out) return 1;
    const char *separator = "";
    std::fputc('[', out);
    for (const auto &row : answer) {
        std::fputs(separator, out);
        write_string(row, out);
        separator = ", ";
    }
    std::fputs("]\n", out);
    return std::fclose(out);
}

int start(const char *answer_file);

} // namespace puri_driver

int main(int, char **arguments) { return puri_driver::start(arguments[1]); }

#define main puri_unused_main
#include "learner.cpp"
#undef int
#undef char
#undef start
#undef call

int puri_driver::start(const char *answer_file) { return puri_driver::call(solution, answer_file); }
