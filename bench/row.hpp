#pragma once

#include <string>

namespace anysparse::bench {

/// Seconds, and bytes.
struct Timing {
    std::string algorithm;
    double steady = 0, setup = 0, one_shot = 0;
    std::size_t buffer = 0;
};

struct Outcome {
    Timing ours, theirs;
    double floor;
    double difference;  // between the results, relative to their largest element
};

struct Row {
    std::string family, variant, size, input;
    Outcome outcome;

    std::string name() const { return family + "/" + variant + "/" + size + "/" + input; }
    double speedup() const { return outcome.theirs.steady / outcome.ours.steady; }
};

}  // namespace anysparse::bench
