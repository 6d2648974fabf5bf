// The command line of the anysparse tool. Each subcommand's work is in a file of its own, which
// keeps CLI11, a slow header, in this one.

#include "tool/bundle.hpp"
#include "tool/doctor.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace anysparse::tool {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

void add_bundle_commands(CLI::App& app, BundleOptions& options) {
    CLI::App* bundle = app.add_subcommand("bundle", "Inspect and convert offload bundles");
    bundle->require_subcommand(1);
    const auto add = [&](const char* name, const char* summary, auto* run, const char* input) {
        CLI::App* command = bundle->add_subcommand(name, summary);
        command->add_option("FILE", options.input, input)->required();
        return command->callback([run, &options] { run(options); });
    };
    const char* any_input = "A bundle, or an ELF file that holds bundles";
    add("list", "Show every bundle and its entries", list_bundles, any_input);
    add("check", "Verify every bundle and code object", check_bundles, any_input);
    add("kernels", "Show each kernel's registers, memory and spills", list_kernels, any_input);

    CLI::App* extract = add("extract", "Copy out the code for one GPU", extract_code, any_input);
    extract->add_option("--target", options.targets, "A GPU, such as gfx90a:xnack- or sm_90")
        ->type_name("ID")
        ->expected(1)
        ->allow_extra_args(false)
        ->required();
    extract->add_option("--bundle", options.index, "Only this bundle, as numbered by list")
        ->type_name("N")
        ->check(CLI::TypeValidator<unsigned>(""));
    extract
        ->add_option("-o,--output", options.output,
                     "The file to write, or a new directory if there are several bundles")
        ->type_name("OUT")
        ->required();

    CLI::App* repack = add("repack", "Write a bundle in another format", repack_bundle, "A bundle");
    repack->add_option("--format", options.format, "0 for uncompressed; 1, 2 or 3 for compressed")
        ->type_name("N")
        ->check(CLI::Range(0, 3).description(""))
        ->required();
    repack->add_option("--target", options.targets, "Keep only the code for these GPUs")
        ->type_name("ID");
    repack->add_option("-o,--output", options.output, "The file to write")
        ->type_name("OUT")
        ->required();
}

void add_doctor_command(CLI::App& app, int& status) {
    CLI::App* doctor = app.add_subcommand("doctor", "Check the runtimes, devices and kernels");
    const CLI::Option* json = doctor->add_flag("--json")->description("Print the findings as JSON");
    doctor->callback([json, &status] {
        const Findings findings = examine_machine();
        std::fputs((*json ? to_json(findings) : to_text(findings)).c_str(), stdout);
        if (!findings.healthy()) status = failure_status;
    });
}

int run(int argc, char** argv) {
    CLI::App app("Diagnostics and offload bundle utilities for anySPARSE", "anysparse");
    app.set_version_flag("--version", "anysparse " ANYSPARSE_VERSION);
    app.require_subcommand(1);
    int status = 0;
    add_doctor_command(app, status);
    BundleOptions bundle_options;
    add_bundle_commands(app, bundle_options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : usage_status;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::runtime_error("cannot write to standard output");
    return status;
}

}  // namespace
}  // namespace anysparse::tool

int main(int argc, char** argv) try {
    return anysparse::tool::run(argc, argv);
} catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "anysparse: %s\n", error.what());
    return anysparse::tool::failure_status;
}
