#include "tool/bundle.hpp"

#include "loader/code_object.hpp"
#include "loader/container.hpp"
#include "loader/demangle.hpp"
#include "loader/elf.hpp"
#include "loader/entry_id.hpp"
#include "loader/pack/files.hpp"
#include "loader/select.hpp"
#include "loader/writer.hpp"
#include "tool/resources.hpp"

#include <algorithm>
#include <print>
#include <set>

namespace anysparse::tool {
namespace {

using namespace loader;

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

Target requested_target(const std::string& id) {
    const std::optional<Target> target = entry_target(id);
    return target ? *target : Target::parse(id);
}

/// The entry built for exactly `target`, else the one that the library would load on it, else null.
const Entry* pick(const Bundle& bundle, const Target& target) {
    const std::vector<const Entry*> usable = candidates(bundle, target);
    const auto exact =
        std::ranges::find_if(usable, [&](const Entry* entry) { return entry->target == target; });
    if (exact != usable.end()) return *exact;
    return usable.empty() ? nullptr : usable.front();
}

Error no_code_for(const Target& target, const std::set<std::string>& held) {
    std::string message = "no entry runs on " + target.str() + "; found ";
    for (const std::string& list : held)
        message += (list == *held.begin() ? "" : "; ") + list;
    return Error(message);
}

void protect_input(const BundleOptions& options, const StagedOutput& output) {
    std::error_code no_such_output;
    if (std::filesystem::equivalent(options.input, output.destination(), no_such_output))
        throw Error(options.output + " is the input file; choose another output");
}

std::string extracted_name(const Place& place, const Target& target, Bytes code) {
    const char* nvidia_suffix = is_elf(code) ? ".cubin" : ".ptx";
    return std::to_string(place.index) + (target.is_amd() ? ".co" : nvidia_suffix);
}

/// `entry` with every component of its ID present: clang-offload-bundler 22 refuses a bundle
/// that has one of the shorter IDs that older versions wrote.
Entry respelled(Entry entry) {
    constexpr int dashes_before_target = 5;
    if (entry.target) {
        const std::string full = entry_id(*entry.target);
        entry.id = entry.id.substr(0, entry.id.find('-')) + full.substr(full.find('-'));
    }
    while (std::ranges::count(entry.id, '-') < dashes_before_target)
        entry.id += '-';
    return entry;
}

/// The entries that serve `targets`, or all if there are none, in their order.
std::vector<Entry> kept_entries(const Bundle& bundle, std::span<const std::string> targets) {
    std::set<const Entry*> picked;
    for (const std::string& id : targets) {
        const Target target = requested_target(id);
        const Entry* entry = pick(bundle, target);
        if (entry == nullptr) throw no_code_for(target, {held_targets(bundle)});
        picked.insert(entry);
    }
    std::vector<Entry> kept;
    for (const Entry& entry : bundle.entries())
        if (targets.empty() || is_host_entry(entry.id) || picked.contains(&entry))
            kept.push_back(respelled(entry));
    return kept;
}

void print_row(const Target& target, const Resources& row) {
    const auto text = [](std::optional<std::uint64_t> n) { return n ? std::to_string(*n) : "-"; };
    std::println("{:<16} {:9} {:7} {:7} {:>8} {:>8}  {}", target.str(), row.registers,
                 row.shared_bytes, row.scratch_bytes, text(row.vector_spills),
                 text(row.scalar_spills), demangle(row.kernel));
}

}  // namespace

void list_bundles(const BundleOptions& options) {
    const MappedFile file(options.input);
    for_each_bundle(file.bytes(), [](const Place& place, const Bundle& bundle) {
        std::println("{}: {}, {} bytes", place.str(), bundle.format().str(), bundle.stored_size());
        for (const Entry& entry : bundle.entries())
            std::println("{:12}  {}", entry.code.size(), entry.id);
    });
}

void check_bundles(const BundleOptions& options) {
    const MappedFile file(options.input);
    std::size_t bundles = 0;
    std::size_t objects = 0;
    std::size_t kernels = 0;
    std::size_t failures = 0;
    for_each_bundle(file.bytes(), [&](const Place& place, const Bundle& bundle) {
        ++bundles;
        for (const Entry& entry : bundle.entries()) {
            const auto report = [&](const char* text) {
                std::println("{}, {}: {}", place.str(), entry.id, text);
            };
            if (!entry.target) {
                if (!is_host_entry(entry.id)) report("not checked: not AMD or NVIDIA code");
                continue;
            }
            ++objects;
            try {
                kernels += CodeObject(entry).kernels().size();
            } catch (const Error& error) {
                ++failures;
                report(error.what());
            }
        }
    });
    const std::string of_objects = counted(objects, "code object");
    if (failures > 0)
        throw Error(std::to_string(failures) + " of " + of_objects + " cannot be used");
    std::println("ok: {}, {}, {}", counted(bundles, "bundle"), of_objects,
                 counted(kernels, "kernel"));
}

void list_kernels(const BundleOptions& options) {
    const MappedFile file(options.input);
    std::puts("target           registers  shared scratch v-spills s-spills  kernel");
    for_each_bundle(file.bytes(), [](const Place&, const Bundle& bundle) {
        for (const Entry& entry : bundle.entries()) {
            // PTX has no resources until a driver compiles it.
            if (!entry.target || !(entry.target->is_amd() || is_elf(entry.code))) continue;
            const auto resources = entry.target->is_amd() ? amd_resources : cubin_resources;
            for (const Resources& each : resources(entry.code))
                print_row(*entry.target, each);
        }
    });
}

void extract_code(const BundleOptions& options) {
    const Target target = requested_target(options.targets.front());
    const MappedFile file(options.input);
    const StagedOutput output(options.output);
    protect_input(options, output);
    std::size_t bundles = 0;
    std::vector<std::string> names;
    std::set<std::string> held;
    std::string report;
    for_each_bundle(file.bytes(), [&](const Place& place, const Bundle& bundle) {
        ++bundles;
        if (options.index && place.index != *options.index) return;
        held.insert(held_targets(bundle));
        const Entry* entry = pick(bundle, target);
        report += place.str() + ": " + (entry ? entry->id : "nothing for " + target.str()) + '\n';
        if (entry)
            output.add(names.emplace_back(extracted_name(place, target, entry->code)), entry->code);
    });
    if (options.index && *options.index >= bundles) {
        throw Error("there is no bundle " + std::to_string(*options.index) + "; the file has " +
                    counted(bundles, "bundle") + ", numbered from 0");
    }
    if (names.empty()) throw no_code_for(target, held);
    if (options.index || bundles == 1) {
        output.commit_file(names.front());
    } else {
        output.commit_directory();
    }
    std::print("{}", report);
}

void repack_bundle(const BundleOptions& options) {
    const MappedFile file(options.input);
    const StagedOutput output(options.output);
    protect_input(options, output);
    if (is_elf(file.bytes())) throw Error("repack takes a bare bundle, not an ELF file");
    Buffer repacked;
    for_each_bundle(file.bytes(), [&](const Place& place, const Bundle& bundle) {
        if (place.index > 0) throw Error("repack takes one bundle, and the file has more");
        repacked = write_bundle(kept_entries(bundle, options.targets), {.version = options.format});
    });
    output.commit_bytes(repacked);
}

}  // namespace anysparse::tool
