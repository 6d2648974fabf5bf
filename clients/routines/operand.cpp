#include "routines/operand.hpp"

#include <cstring>
#include <sstream>
#include <stdexcept>

namespace anysparse::clients {

void Operand::require_element_size(std::size_t bytes) const {
    if (bytes != array.element_size())
        throw std::invalid_argument("the routine takes " + std::to_string(8 * bytes) +
                                    "-bit elements for " + name_);
}

Sum& Operand::expect(i64 i) {
    expected_.resize(size());
    std::optional<Sum>& sum = expected_.at(i);
    return sum ? *sum : sum.emplace();
}

void Operand::expect_indices(Indices indices, rocsparse_index_base base) {
    for (i64& index : indices)
        index += base;
    expected_indices_ = std::move(indices);
}

void Operand::verify_indices(const Indices& expected) const {
    const Indices found = array.read_indices();
    if (found.size() != expected.size()) throw std::logic_error(name_ + " has another size");
    for (std::size_t i = 0; i < found.size(); ++i)
        if (found[i] != expected[i])
            throw std::runtime_error(name_ + '[' + std::to_string(i) + "] is " +
                                     std::to_string(found[i]) + " but must be " +
                                     std::to_string(expected[i]));
}

void Operand::restore() {
    if (consumed_ || !expected_.empty() || expected_indices_ || judge_) array.write_bytes(before_);
}

void Operand::verify(rocsparse_datatype compute_type, bool same_bits) {
    array.check_guards(name_);
    if (expected_indices_) return verify_indices(*expected_indices_);
    Bytes after = array.read_bytes();
    if (judge_) {
        judge_();
    } else if (expected_.empty()) {
        if (after != before_) throw std::runtime_error("the call changed " + name_);
        return;
    }
    for (i64 i = 0; i < std::ssize(expected_); ++i)
        verify_element(i, after, traits(compute_type));
    if (!same_bits) return;
    if (!previous_result_.empty() && after != previous_result_)
        throw std::runtime_error("the bits of " + name_ + " differ between equal calls");
    previous_result_ = std::move(after);
}

void Operand::verify_element(i64 i, const Bytes& after, const TypeTraits& compute) const {
    const std::size_t at = i * array.element_size();
    const std::optional<Sum>& sum = expected_[i];
    const Number result = load(array.type(), &after[at]);
    const double tolerance = sum ? sum->tolerance(compute, traits(array.type())) : 0;
    if (sum ? sum->admits(result, tolerance)
            : std::memcmp(&after[at], &before_[at], array.element_size()) == 0)
        return;
    std::ostringstream message;
    message.precision(17);
    message << name_ << '[' << i << "] is " << result << " but must ";
    if (sum)
        message << "be " << sum->value() << " within " << tolerance;
    else
        message << "stay " << (*this)[i];
    throw std::runtime_error(message.str());
}

}  // namespace anysparse::clients
