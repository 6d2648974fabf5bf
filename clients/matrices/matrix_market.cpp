#include "matrices/matrix_market.hpp"

#include "matrices/words.hpp"

#include <algorithm>
#include <utility>

namespace anysparse::clients {
namespace {

using std::int64_t;
using std::string_view;
using std::to_string;

constexpr int64_t max_order = int64_t{1} << 28;
constexpr int64_t max_entries = int64_t{1} << 31;

enum class Format { coordinate, array };
enum class Field { pattern, real, complex };

/// Aligned, so that the parsers of two threads share no cache line.
class alignas(64) Parser {
public:
    explicit Parser(const std::filesystem::path& path)
        : words_(path), file_bytes_(is_regular_file(path) ? file_size(path) : 0) {}

    Triplets parse() && {
        read_banner();
        const int64_t entries = read_sizes();
        // The size line may lie, but a listed entry takes at least four bytes.
        reserve(std::min(entries, file_bytes_ / 4));
        // After a fault, one thread reads the same lines again, to say where it is.
        for (bool shares = format_ == Format::coordinate; count() < entries;) {
            if (!words_.next_data_line())
                words_.fail("too few entries: the file ends after " + to_string(count()) + " of " +
                            to_string(entries));
            read_entry();
            shares = shares && share_buffered_lines(entries - count());
        }
        if (words_.next_data_line())
            words_.fail("too many entries: the size line calls for " + to_string(entries));
        return std::move(matrix_);
    }

private:
    using Position = Triplets::Position;

    Parser(const Parser& whole, string_view lines)
        : words_(LineReader::over(lines)), file_bytes_(0), format_(whole.format_),
          field_(whole.field_),
          matrix_{whole.matrix_.rows, whole.matrix_.cols, whole.matrix_.symmetry} {}

    int64_t count() const { return std::ssize(matrix_.positions); }

    /// Has threads read the lines that are in the buffer. If those hold a fault or more than
    /// `most` entries, it takes none of them and returns false.
    bool share_buffered_lines(int64_t most) {
        const string_view lines = words_.lines().peek_lines();
        std::vector<Parser> parts = divided(lines);
        bool sound = true;
#pragma omp parallel for schedule(dynamic) reduction(&& : sound) if (parts.size() > 1)
        for (Parser& part : parts)
            sound = sound && part.read_to_end();

        int64_t line_count = 0;
        bool lower = seen_lower_, upper = seen_upper_;
        for (Parser& part : parts) {
            most -= part.count();
            line_count += part.words_.lines().line_number();
            lower |= part.seen_lower_;
            upper |= part.seen_upper_;
        }
        if (!sound || most < 0 || (lower && upper)) return false;
        for (const Parser& part : parts) {
            matrix_.positions.append_range(part.matrix_.positions);
            matrix_.real.append_range(part.matrix_.real);
            matrix_.imag.append_range(part.matrix_.imag);
        }
        seen_lower_ = lower;
        seen_upper_ = upper;
        words_.lines().skip(lines.size(), line_count);
        return true;
    }

    /// A parser for each short run of `lines`.
    std::vector<Parser> divided(string_view lines) const {
        constexpr std::size_t share = 1 << 15;
        std::vector<Parser> parts;
        while (!lines.empty()) {
            const std::size_t size = lines.find('\n', std::min(share, lines.size() - 1)) + 1;
            parts.push_back(Parser(*this, lines.substr(0, size)));
            parts.back().reserve(size / 4);
            lines.remove_prefix(size);
        }
        return parts;
    }

    bool read_to_end() try {
        while (words_.next_data_line())
            read_entry();
        return true;
    } catch (const std::exception&) {  // none may leave an OpenMP region
        return false;
    }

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
