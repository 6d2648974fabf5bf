#pragma once

#include "loader/support.hpp"

namespace anysparse::test {

using loader::test::contains;

/// Runs user.cpp and the doctor in an environment of the test's choosing.
class Programs : public loader::test::ProgramTest {
protected:
    Result user(const std::string& mode, const std::string& binding = "shared") const {
        return run_in_environment({PROGRAMS "/user_" + binding, mode});
    }
    Result doctor() const { return run_in_environment({TOOL, "doctor"}); }
    Result doctor_json() const { return run_in_environment({TOOL, "doctor", "--json"}); }

    static void expect(const Result& result, int status, const std::vector<std::string>& parts) {
        EXPECT_EQ(result.status, status) << result.output;
        for (const std::string& part : parts)
            EXPECT_TRUE(contains(result.output, part));
    }

    /// However the program is bound to the library, it computes, says no more, and ends cleanly.
    void expect_clean_lifetimes(const std::string& target) const {
        const std::string line = target + " 210000\n";
        for (const char* binding : {"shared", "static", "dlopen"}) {
            for (const auto& [mode, last] :
                 {std::pair{"twice", line}, {"at-exit", "destroyed\n"}}) {
                const Result result = user(mode, binding);
                EXPECT_EQ(result.status, 0) << binding << ' ' << mode;
                EXPECT_EQ(result.output, line + last) << binding << ' ' << mode;
            }
        }
    }

    void set(const std::string& name, const std::string& value) {
        environment_.push_back(name + "=" + value);
    }

private:
    Result run_in_environment(const std::vector<std::string>& command) const {
        std::vector<std::string> words = environment_;
        words.insert(words.end(), command.begin(), command.end());
        return run(words);
    }

    std::vector<std::string> environment_{"env", "ANYSPARSE_BACKEND=", "LD_LIBRARY_PATH="};
};

}  // namespace anysparse::test
