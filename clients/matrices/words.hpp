#pragma once

#include "matrices/line_reader.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

namespace anysparse::clients {

/// Shows a piece of the file in a message: short, and free of control characters.
inline std::string excerpt(std::string_view text) {
    constexpr std::size_t most = 40;
    std::string shown(text.substr(0, most));
    std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
    return "'" + shown + (text.size() > most ? "...'" : "'");
}

/// The blank-separated words of a file, a line at a time.
class Words {
    using int64_t = std::int64_t;
    using string_view = std::string_view;

public:
    explicit Words(const std::filesystem::path& path) : lines_(path) {
        constexpr string_view byte_order_mark = "\xef\xbb\xbf";
        while (rest_.empty()) {
            if (!next_line()) fail("the file is empty");
            if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
            skip_blanks();
        }
    }

    explicit Words(LineReader lines) : lines_(std::move(lines)) {}

    LineReader& lines() { return lines_; }

    [[noreturn]] void fail(const std::string& cause) const { lines_.fail(cause); }

    /// Moves to the next line that is neither blank nor a comment, if there is one.
    bool next_data_line() {
        while (next_line())
            if (!rest_.empty() && rest_.front() != '%') return true;
        return false;
    }

    void end_line() const {
        if (rest_.empty()) return;
        if (rest_.substr(0, rest_.size() - 1).contains('\r'))
            fail("a line ends with a bare carriage return; use LF or CRLF");
        fail("unexpected " + excerpt(rest_) + " at the end of the line");
    }

    /// The next word, in lower case.
    std::string keyword(const char* what) {
        std::string word(take(what));
        for (char& c : word)
            c = std::tolower(static_cast<unsigned char>(c));
        return word;
    }

    /// The meaning of the next word, which must be one of `choices` in any case.
    template <class T>
    T choice(const char* what, std::initializer_list<std::pair<string_view, T>> choices) {
        const std::string word = keyword(what);
        std::string known;
        for (const auto& [name, meaning] : choices) {
            if (word == name) return meaning;
            known.append(known.empty() ? "" : ", ").append(name);
        }
        fail(std::string(what) + " " + excerpt(word) + " is not one of: " + known);
    }

    int64_t integer(const char* what, int64_t least, int64_t most) {
        const string_view word = peek_number(what);
        int64_t number = 0;
        const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
        if (!ends_word(end) || end == word.begin()) reject(what, "is not a whole number");
        if (error != std::errc{} || number < least || number > most)
            reject(what,
                   "is outside the range " + std::to_string(least) + " to " + std::to_string(most));
        resume_at(end);
        return number;
    }

    double real(const char* what) {
        const string_view word = peek_number(what);
        double number = 0;
        auto parsed = std::from_chars(word.begin(), word.end(), number);
        if (!ends_word(parsed.ptr) && (*parsed.ptr == 'D' || *parsed.ptr == 'd')) {
            std::string copy(word.begin(), std::find_if(parsed.ptr, word.end(), is_blank));
            copy[parsed.ptr - word.begin()] = 'e';
            parsed = std::from_chars(copy.data(), copy.data() + copy.size(), number);
            parsed.ptr = word.begin() + (parsed.ptr - copy.data());
        }
        if (!ends_word(parsed.ptr) && *parsed.ptr == ',')
            reject(what, "has a comma; write decimals with a point, and do not group digits");
        if (!ends_word(parsed.ptr) || parsed.ptr == word.begin()) reject(what, "is not a number");
        if (parsed.ec != std::errc{}) reject(what, "is outside the range of a double");
        resume_at(parsed.ptr);
        return number;
    }

private:
    static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

    bool ends_word(const char* at) const { return at == rest_.end() || is_blank(*at); }

    void skip_blanks() {
        while (!rest_.empty() && is_blank(rest_.front()))
            rest_.remove_prefix(1);
    }

    void resume_at(const char* at) {
        rest_ = {at, rest_.end()};
        skip_blanks();
    }

    bool next_line() {
        const auto line = lines_.next();
        rest_ = line.value_or("");
        skip_blanks();
        return line.has_value();
    }

    void require_word(const char* what) const {
        if (rest_.empty()) fail(std::string(what) + " is missing");
    }

    string_view take(const char* what) {
        require_word(what);
        const string_view word(rest_.begin(), std::ranges::find_if(rest_, is_blank));
        resume_at(word.end());
        return word;
    }

    /// The rest of the line, less the plus sign that std::from_chars does not take.
    string_view peek_number(const char* what) const {
        require_word(what);
        return rest_.substr(rest_.starts_with('+') && !rest_.starts_with("+-") ? 1 : 0);
    }

    [[noreturn]] void reject(const char* what, const std::string& why) {
        fail(std::string(what) + " " + excerpt(take(what)) + " " + why);
    }

    LineReader lines_;
    string_view rest_;
};

}  // namespace anysparse::clients
