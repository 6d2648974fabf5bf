#include "tests/suite.hpp"

#include "routines/routine.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

/// The bodies by group and name, so that the order of cases does not depend on the linker.
auto& declared_suites() {
    static std::multimap<std::pair<std::string, std::string>, void (*)(Suite&)> all;
    return all;
}

class PlainTest : public testing::Test {
public:
    explicit PlainTest(std::function<void()> body) : body_(std::move(body)) {}

private:
    void TestBody() override { body_(); }

    std::function<void()> body_;
};

/// Integers show a lost or doubled term, however long the sum. Fractions show lost precision. The
/// run without guards lets a sanitizer see the ends of the arrays.
void run_in_both_modes(const std::string& routine, Arguments a, bool integers_on_host) {
    const Data fractions = a.data;
    for (const bool on_host : {true, false}) {
        a.pointer_mode = on_host ? rocsparse_pointer_mode_host : rocsparse_pointer_mode_device;
        a.data = on_host == integers_on_host ? Data::integers : fractions;
        a.guarded = a.data == Data::integers;
        try {
            run_routine(routine, a);
        } catch (const std::exception& error) {
            ADD_FAILURE() << "In " << (on_host ? "host" : "device") << " pointer mode, with "
                          << std::array{"fractions", "integers", "infinities and NaN"}.at(
                                 static_cast<int>(a.data))
                          << ": " << error.what();
        }
    }
}

/// Which of `count` settings a case gets. Each round of `count` cases gets all, from a random
/// start.
std::size_t turn(std::size_t position, std::size_t count, std::uint64_t seed) {
    return (position + random_bits(seed, position / count) % count) % count;
}

}  // namespace

std::string Suite::full_name(const Arguments& arguments) const {
    std::string name = describe(arguments) + (arguments.graph ? "_1" : "_0");
    if (arguments.misaligned) name += "_misaligned";
    if (arguments.repeats > 1) name += "_x" + std::to_string(arguments.repeats);
    if (arguments.matrix.make) name += "_" + arguments.matrix.name;
    if (arguments.seed != 0) name += "_seed" + std::to_string(arguments.seed);
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

void Suite::add(Tier tier, const Axis& cases, const std::vector<Axis>& cycled) {
    for (std::size_t position = 0; position < cases.settings.size(); ++position) {
        Arguments a;
        std::uint64_t seed = 0;
        for (const Axis& axis : cycled)
            axis.settings[turn(position, axis.settings.size(), ++seed)](a);
        cases.settings[position](a);
        if (!traits(a.scalar_type()).is_complex) {
            a.alpha.imag(0);
            a.beta.imag(0);
        }
        const bool integers_on_host = turn(position, 2, 0) == 0;
        const auto kept = std::make_shared<const Arguments>(a);
        const auto body = [=, routine = name_] {
            run_in_both_modes(routine, *kept, integers_on_host);
        };
        cases_.push_back({tier, full_name(a), body, kept});
    }
}

void Suite::add(Tier tier, const std::string& name, std::function<void()> body) {
    cases_.push_back({tier, name, std::move(body), nullptr});
}

void Suite::register_cases() const {
    constexpr std::array tiers{"quick/", "pre_checkin/", "nightly/", "stress/"};
    std::map<std::pair<Tier, std::string>, int> uses_of_name;
    for (const Case& one : cases_) {
        const int use = ++uses_of_name[{one.tier, one.name}];
        register_case(tiers.at(one.tier) + name_,
                      group_ + "/" + one.name + (use > 1 ? "_t" + std::to_string(use) : ""),
                      one.body);
    }
}

void Suite::add_bad_arguments(void (*body)(Spoiler&),
                              std::initializer_list<rocsparse_datatype> types) {
    for (const rocsparse_datatype type : types)
        add(quick, word(type) + "_bad_arg", [=] {
            Spoiler spoiler(type);
            body(spoiler);
        });
}

bool declare_suite(const char* name, const char* group, void (*body)(Suite&)) noexcept {
    declared_suites().emplace(std::pair(group, name), body);
    return true;
}

std::vector<Suite> make_suites(const Axis& matrix_files) {
    std::vector<Suite> suites;
    for (const auto& [key, body] : declared_suites())
        body(suites.emplace_back(key.second, key.first, matrix_files));
    return suites;
}

void register_case(const std::string& suite, const std::string& name, std::function<void()> body) {
    testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                          [body = std::move(body)] { return new PlainTest(body); });
}

}  // namespace anysparse::clients
