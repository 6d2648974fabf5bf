#include "matrices/matrix_market.hpp"

#include "matrices/line_reader.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

namespace anysparse::clients {
namespace {

using std::int64_t;
using std::string_view;
using std::to_string;

constexpr int64_t max_order = int64_t{1} << 28;
constexpr int64_t max_entries = int64_t{1} << 31;

/// Shows a piece of the file in a message: short, and free of control characters.
std::string excerpt(string_view text) {
    constexpr std::size_t most = 40;
    std::string shown(text.substr(0, most));
    std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
    return "'" + shown + (text.size() > most ? "...'" : "'");
}

/// The blank-separated words of a file, a line at a time.
class Words {
public:
    explicit Words(const std::filesystem::path& path) : lines_(path) {
        constexpr string_view byte_order_mark = "\xef\xbb\xbf";
        while (rest_.empty()) {
            if (!next_line()) fail("the file is empty");
            if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
            skip_blanks();
        }
    }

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
            reject(what, "is outside the range " + to_string(least) + " to " + to_string(most));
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

enum class Format { coordinate, array };
enum class Field { pattern, real, complex };

class Parser {
public:
    explicit Parser(const std::filesystem::path& path)
        : words_(path), file_bytes_(is_regular_file(path) ? file_size(path) : 0) {}

    Triplets parse() && {
        read_banner();
        const int64_t entries = read_sizes();
        // The size line may lie, but a listed entry takes at least four bytes.
        reserve(std::min(entries, file_bytes_ / 4));
        for (int64_t k = 0; k < entries; ++k) {
            if (!words_.next_data_line())
                words_.fail("too few entries: the file ends after " + to_string(k) + " of " +
                            to_string(entries));
            read_entry();
        }
        if (words_.next_data_line())
            words_.fail("too many entries: the size line calls for " + to_string(entries));
        return std::move(matrix_);
    }

private:
    using Position = Triplets::Position;

    void read_banner() {
        const std::string tag = words_.keyword("the banner");
        if (tag != "%%matrixmarket" && tag != "%matrixmarket")
            words_.fail("the file must start with %%MatrixMarket, as plain text or inside zstd, "
                        "but starts with " +
                        excerpt(tag));
        words_.choice<bool>("the object", {{"matrix", true}});
        format_ = words_.choice<Format>(
            "the format", {{"coordinate", Format::coordinate}, {"array", Format::array}});
        field_ = words_.choice<Field>("the field", {{"real", Field::real},
                                                    {"double", Field::real},
                                                    {"integer", Field::real},
                                                    {"complex", Field::complex},
                                                    {"pattern", Field::pattern}});
        matrix_.symmetry =
            words_.choice<Symmetry>("the symmetry", {{"general", Symmetry::general},
                                                     {"symmetric", Symmetry::symmetric},
                                                     {"skew-symmetric", Symmetry::skew_symmetric},
                                                     {"hermitian", Symmetry::hermitian}});
        words_.end_line();
        if (format_ == Format::array && field_ == Field::pattern)
            words_.fail("an array cannot be a pattern");
    }

    /// Returns the number of entries that follow.
    int64_t read_sizes() {
        if (!words_.next_data_line()) words_.fail("the size line is missing");
        matrix_.rows = words_.integer("the row count", 0, max_order);
        matrix_.cols = words_.integer("the column count", 0, max_order);
        if (matrix_.symmetry != Symmetry::general && matrix_.rows != matrix_.cols)
            words_.fail("a matrix with a symmetry must be square");
        const int64_t entries = format_ == Format::array
                                    ? array_entries()
                                    : words_.integer("the entry count", 0, max_entries);
        words_.end_line();
        return entries;
    }

    void reserve(int64_t entries) {
        matrix_.positions.reserve(entries);
        if (field_ != Field::pattern) matrix_.real.reserve(entries);
        if (field_ == Field::complex) matrix_.imag.reserve(entries);
    }

    /// Where a column of an array starts: one with a symmetry lists its lower triangle.
    std::int32_t first_array_row(std::int32_t col) const {
        if (matrix_.symmetry == Symmetry::general) return 0;
        return matrix_.symmetry == Symmetry::skew_symmetric ? col + 1 : col;
    }

    int64_t array_entries() const {
        const int64_t height = matrix_.rows - first_array_row(0);
        const int64_t entries = matrix_.symmetry == Symmetry::general ? height * matrix_.cols
                                                                      : height * (height + 1) / 2;
        if (entries > max_entries)
            words_.fail("the array has " + to_string(entries) + " entries; the limit is " +
                        to_string(max_entries));
        return entries;
    }

    Position next_array_position() const {
        if (matrix_.positions.empty()) return {first_array_row(0), 0};
        const auto [row, col] = matrix_.positions.back();
        return row + 1 < matrix_.rows ? Position{row + 1, col}
                                      : Position{first_array_row(col + 1), col + 1};
    }

    Position read_position() {
        const int64_t row = words_.integer("the row index", 1, matrix_.rows);
        const int64_t col = words_.integer("the column index", 1, matrix_.cols);
        return {static_cast<std::int32_t>(row - 1), static_cast<std::int32_t>(col - 1)};
    }

    [[gnu::flatten]] void read_entry() {
        const Position at = format_ == Format::array ? next_array_position() : read_position();
        const double real = field_ != Field::pattern ? words_.real("the value") : 0;
        const double imag = field_ == Field::complex ? words_.real("the imaginary part") : 0;
        words_.end_line();
        if (matrix_.symmetry != Symmetry::general) check_symmetry(at, real != 0 || imag != 0);
        matrix_.positions.push_back(at);
        if (field_ != Field::pattern) matrix_.real.push_back(real);
        if (field_ == Field::complex) matrix_.imag.push_back(imag);
    }

    void check_symmetry(Position at, bool nonzero) {
        seen_lower_ |= at.row > at.col;
        seen_upper_ |= at.row < at.col;
        // Mirroring a file that already lists both halves would silently double its values.
        if (seen_lower_ && seen_upper_)
            words_.fail("there are entries on both sides of the diagonal; list one triangle, or "
                        "declare the matrix general");
        if (matrix_.symmetry == Symmetry::skew_symmetric && at.row == at.col && nonzero)
            words_.fail("the diagonal of a skew-symmetric matrix must be zero");
    }

    Words words_;
    int64_t file_bytes_;
    Format format_{};
    Field field_{};
    Triplets matrix_;
    bool seen_lower_ = false;
    bool seen_upper_ = false;
};

}  // namespace

Triplets read_triplets(const std::filesystem::path& path) {
    return Parser(path).parse();
}

HostMatrix read_matrix_market(const std::filesystem::path& path) try {
    return to_csr(read_triplets(path));
} catch (const std::bad_alloc&) {
    throw std::runtime_error(path.string() +
                             ": there is not enough memory for a matrix of its size");
}

}  // namespace anysparse::clients
