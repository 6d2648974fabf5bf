#include "matrices/matrix_market.hpp"

#include <gtest/gtest.h>
#include <unistd.h>
#include <zstd.h>

#include <cmath>
#include <complex>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

namespace anysparse::clients {
namespace {

using std::string;

/// The shape, then the rows between bars with entries as `column:value`.
string describe(const HostMatrix& a) {
    std::ostringstream out;
    out << a.rows << 'x' << a.cols;
    for (std::int64_t row = 0; row < a.rows; ++row) {
        out << " |";
        for (std::int64_t k = a.offsets[row]; k < a.offsets[row + 1]; ++k) {
            out << ' ' << a.columns.at(k);
            if (!a.real.empty()) out << ':' << a.real.at(k);
            if (!a.imag.empty()) out << std::showpos << a.imag.at(k) << std::noshowpos << 'i';
        }
    }
    return out.str();
}

string compress(const string& text) {
    string packed(ZSTD_compressBound(text.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
    return packed;
}

class MatrixMarket : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    HostMatrix load(const string& bytes) const {
        std::ofstream(path, std::ios::binary) << bytes;
        return read_matrix_market(path);
    }

    string read(const string& bytes) const { return describe(load(bytes)); }

    /// Expects an error that starts with the file's name and then `message`.
    void expect_error(const string& bytes, const string& message) const {
        std::ofstream(path, std::ios::binary) << bytes;
        expect_refused(path, message);
    }

    static void expect_refused(const string& name, const string& message) {
        try {
            read_matrix_market(name);
            ADD_FAILURE() << "no error, in place of " << message;
        } catch (const std::runtime_error& error) {
            EXPECT_EQ(string(error.what()).substr(0, name.size() + message.size()), name + message);
        }
    }

    const string coordinate = "%%MatrixMarket matrix coordinate ";
    const string array = "%%MatrixMarket matrix array ";
    const string general = coordinate + "real general\n";
    const string path = testing::TempDir() + "anysparse-" + std::to_string(getpid()) + ".mtx";
};

TEST_F(MatrixMarket, SortsRowsSumsRepeatsAndKeepsZeros) {
    const HostMatrix a =
        load(general + "4 3 7\n4 1 7\n4 3 8\n1 3 2\n1 1 0\n1 3 0.5\n3 2 1\n3 2 -1\n");
    EXPECT_EQ(describe(a), "4x3 | 0:0 2:2.5 | | 1:0 | 0:7 2:8");
    EXPECT_EQ(a.nnz(), 5);
    EXPECT_EQ(a.real.size(), 5u);
}

TEST_F(MatrixMarket, ReadsEveryField) {
    EXPECT_EQ(read(coordinate + "integer general\n1 2 1\n1 2 -4\n"), "1x2 | 1:-4");
    EXPECT_EQ(read(coordinate + "pattern general\n1 2 3\n1 2\n1 1\n1 2\n"), "1x2 | 0 1");
    EXPECT_EQ(read(coordinate + "complex general\n1 2 2\n1 2 1 2\n1 2 3 -7\n"), "1x2 | 1:4-5i");
}

TEST_F(MatrixMarket, ExpandsEverySymmetryFromEitherTriangle) {
    const string lower = "\n2 2 1\n2 1 3 4\n";
    EXPECT_EQ(read(coordinate + "complex symmetric" + lower), "2x2 | 1:3+4i | 0:3+4i");
    EXPECT_EQ(read(coordinate + "complex skew-symmetric" + lower), "2x2 | 1:-3-4i | 0:3+4i");
    EXPECT_EQ(read(coordinate + "complex hermitian" + lower), "2x2 | 1:3-4i | 0:3+4i");
    EXPECT_EQ(read(coordinate + "real symmetric\n2 2 2\n1 2 5\n2 2 6\n"), "2x2 | 1:5 | 0:5 1:6");
    EXPECT_EQ(read(coordinate + "pattern symmetric\n2 2 1\n2 1\n"), "2x2 | 1 | 0");
}

TEST_F(MatrixMarket, ReadsArraysByColumns) {
    EXPECT_EQ(read(array + "real general\n2 3\n1\n2\n3\n0\n5\n6\n"),
              "2x3 | 0:1 1:3 2:5 | 0:2 1:0 2:6");
    EXPECT_EQ(read(array + "real symmetric\n2 2\n1\n2\n3\n"), "2x2 | 0:1 1:2 | 0:2 1:3");
    EXPECT_EQ(read(array + "real skew-symmetric\n3 3\n1\n2\n3\n"),
              "3x3 | 1:-1 2:-2 | 0:1 2:-3 | 0:2 1:3");
    EXPECT_EQ(read(array + "complex hermitian\n2 2\n1 0\n2 3\n4 0\n"),
              "2x2 | 0:1+0i 1:2-3i | 0:2+3i 1:4+0i");
}

TEST_F(MatrixMarket, ReadsEmptyMatrices) {
    EXPECT_EQ(read(general + "0 0 0\n"), "0x0");
    EXPECT_EQ(read(general + "2 5 0\n"), "2x5 | |");
    EXPECT_EQ(read(array + "real general\n0 3\n"), "0x3");
    EXPECT_EQ(read(array + "real skew-symmetric\n0 0\n"), "0x0");
}

TEST_F(MatrixMarket, LayoutDoesNotMatter) {
    for (const string& text : {
             general + "1 2 1\n1 2 5",
             "\xef\xbb\xbf" + general + "1 2 1\n1 2 5\n",
             "\n" + general + "% a\n\n  % b\n1 2 1\n\n% c\n  1   2  5  \n\n% d\n",
             general + "1\t2\t1\n\t+1\t+2\t5\t\n",
             coordinate + "real general\r\n\r\n1 2 1\r\n1 2 5\r\n",
             string("%matrixmarket  MATRIX Coordinate REAL General\n1 2 1\n1 2 5\n"),
         })
        EXPECT_EQ(read(text), "1x2 | 1:5") << text;
}

TEST_F(MatrixMarket, ReadsEverySpellingOfANumber) {
    const HostMatrix a = load(
        array + "real general\n9 1\n+1.5\n12.\n-.25\n1E2\n1.25D+02\n-5d-1 \n+1D1\n0.1\n5e-324\n");
    EXPECT_EQ(a.real, (std::vector{1.5, 12.0, -0.25, 100.0, 125.0, -0.5, 10.0, 0.1, 5e-324}));
    EXPECT_EQ(read(array + "complex general\n1 1\n1D1 2D2\n"), "1x1 | 0:10+200i");
}

TEST_F(MatrixMarket, ReadsFilesLargerThanItsBuffersPlainOrCompressed) {
    constexpr int count = 200'000;
    string text = array + "integer general\n" + std::to_string(count) + " 1\n";
    std::vector<double> values;
    for (std::uint64_t k = 0; k < count; ++k) {
        const std::uint64_t value = k * k * 0x9e3779b97f4a7c15 >> 12;
        values.push_back(value);
        text += std::to_string(value) + '\n';
    }
    ASSERT_GT(compress(text).size(), 1u << 20);
    EXPECT_EQ(load(text).real, values);
    EXPECT_EQ(load(compress(text)).real, values);
    EXPECT_EQ(load(compress(text.substr(0, 999)) + compress(text.substr(999))).real, values);
}

TEST_F(MatrixMarket, SumsRepeatsInTheOrderListedInAFileThatThreadsShare) {
    constexpr int order = 600, count = 150'000;
    string text = coordinate + "complex hermitian\n600 600 " + std::to_string(count) + '\n';
    std::map<std::pair<int, int>, std::complex<double>> sums;
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): failures must repeat
    for (int k = 0; k < count; ++k) {
        const int row = 1 + random() % (order - 1), col = random() % row;
        const std::complex<double> value(std::ldexp(random(), random() % 60), k);  // sums round
        sums[{row, col}] += value;
        sums[{col, row}] += std::conj(value);
        text += std::to_string(row + 1) + ' ' + std::to_string(col + 1) + ' ' +
                std::to_string(value.real()) + ' ' + std::to_string(k) + '\n';
    }
    const HostMatrix a = load(text);
    ASSERT_EQ(a.nnz(), std::ssize(sums));
    auto sum = sums.begin();
    for (int row = 0; row < order; ++row) {
        for (std::int64_t k = a.offsets[row]; k < a.offsets[row + 1]; ++k, ++sum) {
            ASSERT_EQ(std::pair(row, static_cast<int>(a.columns[k])), sum->first);
            ASSERT_EQ(std::complex(a.real.at(k), a.imag.at(k)), sum->second);
        }
    }
    EXPECT_EQ(sum, sums.end());
}

TEST_F(MatrixMarket, NamesTheLineOfAFaultFarIntoALargeFile) {
    string lines;  // 3 MB, with 300,000 entries in 500,000 lines
    for (int k = 0; k < 100'000; ++k)
        lines += "2 1 1\n% a comment\n2 1 1\r\n\n2 2 1\n";
    const auto file = [&](int entries, const string& middle) {
        return coordinate + "real symmetric\n2 2 " + std::to_string(entries) + '\n' + lines +
               middle + lines;
    };
    EXPECT_EQ(read(file(600'000, "")), "2x2 | 1:400000 | 0:400000 1:200000");
    expect_error(file(600'001, "2 3 1\n"), ":500003: the column index '3'");
    expect_error(file(600'001, "1 2 1\n"), ":500003: there are entries on both sides");
    expect_error(file(300'000, ""), ":500003: too many entries");
    expect_error(file(600'001, ""), ":1000002: too few entries: the file ends after 600000");
}

TEST_F(MatrixMarket, RefusesUnreadableFiles) {
    expect_refused(path, ": cannot open the file");
    expect_refused(testing::TempDir(), ": cannot read the file");
    expect_error("", ": the file is empty");
    const string packed = compress(general + "1 1 1\n1 1 5\n");
    expect_error(packed.substr(0, 8), ":1: the zstd data is cut short");
    expect_error(packed + "not a frame", ":4: bad zstd data");
}

TEST_F(MatrixMarket, RefusesBadHeaders) {
    expect_error("1 1 1\n1 1 5\n", ":1: the file must start with %%MatrixMarket, as plain text or "
                                   "inside zstd, but starts with '1'");
    expect_error(coordinate + "real general\r1 1 1\r1 1 5\r", ":1: a line ends with a bare");
    expect_error(coordinate + "real\n", ":1: the symmetry is missing");
    expect_error(coordinate + "octal general\n", ":1: the field 'octal' is not one of: real,");
    expect_error(array + "pattern general\n", ":1: an array cannot be a pattern");
    expect_error(general + "% only a comment\n", ":2: the size line is missing");
    expect_error(general + "2 2\n", ":2: the entry count is missing");
    expect_error(general + "-1 2 0\n", ":2: the row count '-1' is outside the range");
    expect_error(coordinate + "real symmetric\n2 3 0\n", ":2: a matrix with a symmetry must be");
}

TEST_F(MatrixMarket, RefusesSizesPastItsLimits) {
    expect_error(general + "268435457 1 0\n", ":2: the row count '268435457' is outside");
    expect_error(general + "1 99999999999999999999 0\n", ":2: the column count");
    expect_error(general + "1 1 2147483649\n", ":2: the entry count '2147483649' is outside");
    expect_error(array + "real general\n100000 100000\n", ":2: the array has 10000000000 entries");
    expect_error(general + "268435456 268435456 2147483648\n1 1 1\n", ":3: too few entries");
    expect_error(general + string(1 << 20, '%'), ":2: the line is too long");
}

TEST_F(MatrixMarket, RefusesBadEntries) {
    const string head = general + "2 3 1\n";
    expect_error(head, ":2: too few entries: the file ends after 0 of 1");
    expect_error(head + "1 1 1\n\n2 2 2\n", ":5: too many entries");
    expect_error(head + "0 1 1\n", ":3: the row index '0' is outside the range 1 to 2");
    expect_error(head + "1 4 1\n", ":3: the column index '4' is outside the range 1 to 3");
    expect_error(head + "1 1.5\n", ":3: the column index '1.5' is not a whole number");
    expect_error(head + "1 1\n", ":3: the value is missing");
    expect_error(head + "1 1 1 2\n", ":3: unexpected '2' at the end of the line");
    expect_error(head + "1 1 1,5\n", ":3: the value '1,5' has a comma");
    expect_error(head + "1 1 1e999\n", ":3: the value '1e999' is outside the range");
    expect_error(head + "1 1 \x1b[0m\n", ":3: the value '?[0m' is not a number");
    for (const char* word : {"+", "+ 1", "+-1", "1-2", "1e", "1D", "D1", "1e1D1", "0x10", "1.5.2"})
        expect_error(head + "1 1 " + word, ":3: the value '");
}

TEST_F(MatrixMarket, RefusesEntriesThatContradictTheSymmetry) {
    expect_error(coordinate + "real symmetric\n2 2 2\n2 1 5\n1 2 5\n",
                 ":4: there are entries on both sides of the diagonal");
    expect_error(coordinate + "real skew-symmetric\n2 2 1\n2 2 5\n", ":3: the diagonal of a skew");
}

}  // namespace
}  // namespace anysparse::clients
