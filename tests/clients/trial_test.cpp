// Wrong results must not get past the checks that rocsparse-test relies on.

#include "routines/trial.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace anysparse::clients {
namespace {

/// Why a trial rejects a stand-in for a dot product, which `spoil` may change; empty if it passes.
/// `spoil` gets the right result, the last term, and the operand x.
std::string verdict(const Arguments& a,
                    const std::function<Number(Number, Number, DeviceArray&)>& spoil) {
    Trial trial(a);
    Operand& x = trial.dense("x", a.types.x, a.size);
    Operand& y = trial.dense("y", a.types.y, a.size);
    Operand& result = trial.scalar_result();
    const auto call = [&] {
        Number sum = 0;
        for (i64 k = 0; k < a.size; ++k)
            sum = rounded(a.types.compute, sum + x[k] * y[k]);
        sum = spoil(sum, x[a.size - 1] * y[a.size - 1], x.array);
        result.array.write([&](i64) { return sum; });
        return rocsparse_status_success;
    };
    try {
        trial.run({}, call, [&] {
            for (i64 k = 0; k < a.size; ++k)
                result.expect(0).add(1, x[k], y[k]);
        });
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

Arguments dot_of(rocsparse_datatype type, i64 size, Data data) {
    Arguments a;
    a.types = Precision::uniform(type);
    a.size = size;
    a.data = data;
    return a;
}

TEST(Trial, AcceptsRoundingErrors) {
    for (const auto type : {f32_r, f64_r, f32_c, f64_c})
        for (const i64 size : {1, 10, 100000})
            EXPECT_EQ(verdict(dot_of(type, size, Data::fractions),
                              [](Number sum, auto&&...) { return sum; }),
                      "");
}

TEST(Trial, RejectsOneLostOrDoubledTermInALongSum) {
    for (const auto type : {f32_r, f32_c}) {
        for (const double change : {-1, 0, 1}) {
            const auto spoil = [=](Number sum, Number last, DeviceArray&) {
                return sum + change * last;
            };
            EXPECT_EQ(verdict(dot_of(type, 100000, Data::integers), spoil).empty(), change == 0);
        }
    }
}

TEST(Trial, RejectsSinglePrecisionWhereDoubleWasAsked) {
    const auto narrow = [](Number sum, auto&&...) { return rounded(f32_r, sum); };
    EXPECT_TRUE(verdict(dot_of(f64_r, 10, Data::fractions), narrow).starts_with("result[0] is"));
}

TEST(Trial, RejectsNaN) {
    const auto spoil = [](Number sum, auto&&...) { return Number(sum.real(), NAN); };
    EXPECT_TRUE(verdict(dot_of(f32_c, 10, Data::fractions), spoil).starts_with("result[0] is"));
}

TEST(Trial, RejectsAChangedInput) {
    const auto spoil = [](Number sum, Number, DeviceArray& x) {
        x.write([](i64) { return 0; });
        return sum;
    };
    EXPECT_EQ(verdict(dot_of(f32_r, 10, Data::fractions), spoil), "the call changed x");
}

TEST(Trial, RejectsAWriteNextToAnArray) {
    Arguments a = dot_of(f32_r, 10, Data::fractions);
    a.guarded = true;
    for (const int at : {-1, 10}) {
        const auto spoil = [&](Number sum, Number, DeviceArray& x) {
            static_cast<float*>(x)[at] = 0;
            return sum;
        };
        EXPECT_EQ(verdict(a, spoil),
                  at < 0 ? "a call wrote before the start of x" : "a call wrote past the end of x");
    }
}

TEST(Trial, RejectsAWritePastTheBuffer) {
    Arguments a;
    a.guarded = true;
    Trial trial(a);
    auto* const buffer = static_cast<char*>(trial.buffer(5));
    const auto overrun = [&] {
        buffer[5] = 0;
        return rocsparse_status_success;
    };
    EXPECT_THROW(trial.run({}, overrun, [] {}), std::runtime_error);
}

TEST(Trial, RejectsALostNaN) {
    const Arguments a = dot_of(f32_r, 1000, Data::non_finite);
    EXPECT_EQ(verdict(a, [](Number sum, auto&&...) { return sum; }), "");
    EXPECT_NE(verdict(a, [](auto&&...) { return 0; }), "");
}

TEST(Trial, RejectsBitsThatChangeBetweenRepeats) {
    Arguments a = dot_of(f32_r, 10, Data::fractions);
    a.repeats = 2;
    float toward = INFINITY;
    const auto spoil = [&](Number sum, auto&&...) {
        toward = -toward;
        return std::nextafter(static_cast<float>(sum.real()), toward);
    };
    EXPECT_EQ(verdict(a, spoil), "the bits of result differ between equal calls");
}

TEST(Trial, RejectsAWriteToAnElementThatMustStay) {
    const Arguments a;
    Trial trial(a);
    Operand& y = trial.dense("y", f32_r, 2);
    const auto clear_both = [&] {
        y.array.write([](i64) { return 0; });
        return rocsparse_status_success;
    };
    EXPECT_THROW(trial.run({}, clear_both, [&] { y.expect(0).assign(0); }), std::runtime_error);
}

TEST(Trial, GivesEachTimedCallTheInputThatItConsumes) {
    for (const bool verify : {true, false}) {
        Arguments a;
        a.verify = verify;
        a.timed_calls = 3;
        Trial trial(a);
        Operand& x = trial.dense("x", f32_r, 1);
        x.mark_consumed();
        const Number input = x.array.read()[0];
        Values seen;
        const auto clear = [&] {
            seen.push_back(x.array.read()[0]);
            x.array.write([](i64) { return 0; });
            return rocsparse_status_success;
        };
        trial.run({}, clear, [&] { x.expect(0).assign(0); });
        EXPECT_EQ(seen, Values(verify ? 5 : 4, input));  // one call warms up
    }
}

}  // namespace
}  // namespace anysparse::clients
