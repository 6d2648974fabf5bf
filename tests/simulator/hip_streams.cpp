// Streams, capture, graphs and events. Work that is not being captured runs at once.

#include <chrono>
#include <set>
#include <thread>

#include "simulator/runtime.hpp"

using namespace anysparse::simulator;

struct ihipGraph {
    const Gpu* gpu;
    std::vector<Step> steps;
};

struct hipGraphExec : ihipGraph {};

struct ihipStream_t {
    struct Capture {
        hipStreamCaptureMode mode;
        std::thread::id thread = std::this_thread::get_id();
        std::vector<Step> steps = {};
        bool invalidated = false;
    };

    const Gpu* gpu;
    bool follows_null_stream;
    std::optional<Capture> capture;
};

struct ihipEvent_t {
    std::optional<std::chrono::steady_clock::time_point> time;
};

namespace anysparse::simulator {
namespace {

thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;

std::set<hipStream_t>& streams() {
    static auto& all = *new std::set<hipStream_t>;
    return all;
}

ihipStream_t& created(hipStream_t stream) {
    require(streams().contains(stream), hipErrorInvalidHandle, "not a stream that was created");
    return *stream;
}

/// Refuses the call, and spoils their captures, if `conflicts` holds for streams being captured.
void forbid_captures(hipError_t code, const char* reason, auto conflicts) {
    bool refused = false;
    for (hipStream_t stream : streams())
        if (stream->capture && conflicts(*stream)) refused = stream->capture->invalidated = true;
    require(!refused, code, reason, " while a stream is being captured");
}

void forbid_blocking(auto conflicts) {
    forbid_captures(hipErrorStreamCaptureUnsupported, "a blocking call", conflicts);
}

bool is_built_in(hipStream_t stream) {
    return stream == nullptr || stream == hipStreamPerThread;
}

}  // namespace

bool is_capturing(hipStream_t stream) {
    return !is_built_in(stream) && created(stream).capture;
}

void enqueue(hipStream_t stream, Step step) {
    if (stream == nullptr)
        forbid_captures(hipErrorStreamCaptureImplicit, "the null stream is used", [](auto& other) {
            return other.follows_null_stream && other.gpu == &current_gpu();
        });
    require(is_built_in(stream) || created(stream).gpu == &current_gpu(), hipErrorInvalidHandle,
            "the stream belongs to another device");
    if (!is_built_in(stream) && stream->capture)
        stream->capture->steps.push_back(std::move(step));
    else
        step();
}

void forbid_during_capture() {
    if (thread_mode == hipStreamCaptureModeRelaxed) return;
    forbid_blocking([](const ihipStream_t& stream) {
        if (stream.capture->thread == std::this_thread::get_id())
            return stream.capture->mode != hipStreamCaptureModeRelaxed;
        return stream.capture->mode == hipStreamCaptureModeGlobal &&
               thread_mode == hipStreamCaptureModeGlobal;
    });
}

}  // namespace anysparse::simulator

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
    return call([&] {
        *stream = new ihipStream_t{&current_gpu(), flags != hipStreamNonBlocking, {}};
        streams().insert(*stream);
    });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
    return call([&] {
        const std::unique_ptr<ihipStream_t> owned(&created(stream));
        streams().erase(stream);
    });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    return call([&] {
        if (is_capturing(stream)) forbid_blocking([&](auto& other) { return &other == stream; });
        if (stream == nullptr) enqueue(stream, [] {});
    });
}

hipError_t hipDeviceSynchronize() {
    return call([] { forbid_blocking([](auto& stream) { return stream.gpu == &current_gpu(); }); });
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return call([&] {
        require(!created(stream).capture, hipErrorIllegalState, "the capture has begun already");
        stream->capture = {.mode = mode};
    });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
    return call([&] {
        *graph = nullptr;
        require(is_capturing(stream), hipErrorIllegalState, "the stream is not being captured");
        ihipStream_t::Capture capture = *std::exchange(stream->capture, std::nullopt);
        require(!capture.invalidated, hipErrorStreamCaptureInvalidated,
                "an earlier call spoilt the capture");
        *graph = new ihipGraph{stream->gpu, std::move(capture.steps)};
    });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
    return call([&] {
        *status = is_capturing(stream) ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
    std::swap(*mode, thread_mode);
    return hipSuccess;
}

hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t*, char*,
                               size_t) {
    return call([&] {
        require(graph, hipErrorInvalidValue, "the graph is null");
        *executable = new hipGraphExec{*graph};
    });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    return call([&] {
        require(executable && executable->gpu == &current_gpu(), hipErrorInvalidValue,
                "not a graph of the current device");
        for (const Step& step : executable->steps)
            enqueue(stream, step);
    });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
    return call([&] { delete executable; });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    return call([&] { delete graph; });
}

hipError_t hipEventCreate(hipEvent_t* event) {
    return call([&] { *event = new ihipEvent_t; });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return call([&] { enqueue(stream, [=] { event->time = std::chrono::steady_clock::now(); }); });
}

hipError_t hipEventSynchronize(hipEvent_t) {
    return call(forbid_during_capture);
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
    return call([&] {
        require(start->time && stop->time, hipErrorInvalidHandle, "an event was not recorded");
        *milliseconds =
            std::chrono::duration<float, std::milli>(*stop->time - *start->time).count();
    });
}

hipError_t hipEventDestroy(hipEvent_t event) {
    return call([&] { delete event; });
}
