#include "loader/amd_processors.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

struct Processor {
    unsigned machine;
    std::string_view name;
    std::string_view family;
};

constexpr std::string_view none;
constexpr std::string_view gfx9 = "gfx9-generic";
constexpr std::string_view gfx9_4 = "gfx9-4-generic";
constexpr std::string_view gfx10_1 = "gfx10-1-generic";
constexpr std::string_view gfx10_3 = "gfx10-3-generic";
constexpr std::string_view gfx11 = "gfx11-generic";
constexpr std::string_view gfx12 = "gfx12-generic";

// Family membership does not follow from the digits: gfx908, gfx90a and gfx1250 are in none.
constexpr Processor processors[] = {
    {0x20, "gfx600", none},     {0x21, "gfx601", none},     {0x3a, "gfx602", none},
    {0x22, "gfx700", none},     {0x23, "gfx701", none},     {0x24, "gfx702", none},
    {0x25, "gfx703", none},     {0x26, "gfx704", none},     {0x3b, "gfx705", none},
    {0x28, "gfx801", none},     {0x29, "gfx802", none},     {0x2a, "gfx803", none},
    {0x3c, "gfx805", none},     {0x2b, "gfx810", none},     {0x2c, "gfx900", gfx9},
    {0x2d, "gfx902", gfx9},     {0x2e, "gfx904", gfx9},     {0x2f, "gfx906", gfx9},
    {0x30, "gfx908", none},     {0x31, "gfx909", gfx9},     {0x3f, "gfx90a", none},
    {0x32, "gfx90c", gfx9},     {0x4c, "gfx942", gfx9_4},   {0x4f, "gfx950", gfx9_4},
    {0x33, "gfx1010", gfx10_1}, {0x34, "gfx1011", gfx10_1}, {0x35, "gfx1012", gfx10_1},
    {0x42, "gfx1013", gfx10_1}, {0x36, "gfx1030", gfx10_3}, {0x37, "gfx1031", gfx10_3},
    {0x38, "gfx1032", gfx10_3}, {0x39, "gfx1033", gfx10_3}, {0x3e, "gfx1034", gfx10_3},
    {0x3d, "gfx1035", gfx10_3}, {0x45, "gfx1036", gfx10_3}, {0x41, "gfx1100", gfx11},
    {0x46, "gfx1101", gfx11},   {0x47, "gfx1102", gfx11},   {0x44, "gfx1103", gfx11},
    {0x43, "gfx1150", gfx11},   {0x4a, "gfx1151", gfx11},   {0x55, "gfx1152", gfx11},
    {0x58, "gfx1153", gfx11},   {0x48, "gfx1200", gfx12},   {0x4e, "gfx1201", gfx12},
    {0x49, "gfx1250", none},    {0x5a, "gfx1251", none},    {0x51, gfx9, none},
    {0x54, gfx11, none},        {0x59, gfx12, none},        {0x5f, gfx9_4, none},
    {0x52, gfx10_1, none},      {0x53, gfx10_3, none},
};

template <class Key>
Processor find(Key Processor::* field, Key key) {
    const auto* found = std::ranges::find(processors, key, field);
    return found == std::end(processors) ? Processor{} : *found;
}

}  // namespace

std::string_view amd_processor_name(unsigned machine) {
    return find(&Processor::machine, machine).name;
}

bool is_known_amd_processor(std::string_view processor) {
    return !find(&Processor::name, processor).name.empty();
}

std::string_view generic_family(std::string_view processor) {
    return find(&Processor::name, processor).family;
}

}  // namespace anysparse::loader
