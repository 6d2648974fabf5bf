#include "benchmark/progress_line.hpp"

#include "routines/progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <mutex>

namespace anysparse::clients {
namespace {

void show(const std::stop_token& stop, const std::string& routine, int timed_calls) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopping;
    const auto stopped = [&] { return stop.stop_requested(); };
    int width = 0;
    for (int seconds = 1; !stopping.wait_for(lock, stop, std::chrono::seconds(1), stopped);
         ++seconds) {
        std::string line =
            routine + ", " + std::to_string(seconds) + " s: " + progress.stage.load();
        if (const int calls = progress.timed_calls; calls > 0)
            line += ", call " + std::to_string(calls) + " of " + std::to_string(timed_calls);
        width = std::max<int>(width, line.size());
        std::fprintf(stderr, "\r%-*s", width, line.c_str());
    }
    if (width > 0) std::fprintf(stderr, "\r%*s\r", width, "");
}

}  // namespace

ProgressLine::ProgressLine(const std::string& routine, int timed_calls) {
    if (isatty(STDERR_FILENO)) writer_ = std::jthread(show, routine, timed_calls);
}

}  // namespace anysparse::clients
