#include "loader/elf.hpp"
#include "tool/resources.hpp"

#include <nlohmann/json.hpp>

namespace anysparse::tool {
namespace {

using namespace loader;
using nlohmann::json;

/// The MessagePack text of the note that describes the kernels.
std::string_view metadata_note(const Elf& elf) {
    constexpr std::uint32_t metadata_type = 32;
    constexpr std::string_view owner("AMDGPU\0", 7);
    for (const Elf::Section& section : elf.sections()) {
        if (section.header.sh_type != SHT_NOTE) continue;
        Cursor cursor(section.data, "a note");
        const auto take_padded = [&](std::uint64_t size) {
            return as_text(cursor.take((size + 3) / 4 * 4).first(size));
        };
        while (cursor.offset() < section.data.size()) {
            const auto header = cursor.take<Elf64_Nhdr>();
            const std::string_view name = take_padded(header.n_namesz);
            const std::string_view text = take_padded(header.n_descsz);
            if (header.n_type == metadata_type && name == owner) return text;
        }
    }
    throw Error("the code object has no metadata");
}

/// Takes the parser's events for {"amdhsa.kernels": [{".name": ..., ...}, ...], ...}. The parser
/// recurses, and only through its events can the depth be limited.
class KernelTable final : public json::json_sax_t {
public:
    std::vector<Resources> kernels;

    bool start_object(std::size_t) override {
        descend();
        if (in_kernel()) kernels.emplace_back();
        return true;
    }
    bool start_array(std::size_t) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool key(std::string& name) override {
        keys_.back() = name;
        return true;
    }
    bool string(std::string& text) override {
        if (is_field(".name")) kernels.back().kernel = text;
        return true;
    }
    bool number_unsigned(std::uint64_t number) override {
        if (is_field(".vgpr_count")) kernels.back().registers = number;
        if (is_field(".group_segment_fixed_size")) kernels.back().shared_bytes = number;
        if (is_field(".private_segment_fixed_size")) kernels.back().scratch_bytes = number;
        if (is_field(".vgpr_spill_count")) kernels.back().vector_spills = number;
        if (is_field(".sgpr_spill_count")) kernels.back().scalar_spills = number;
        return true;
    }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(std::int64_t) override { return true; }
    bool number_float(double, const std::string&) override { return true; }
    bool binary(json::binary_t&) override { return true; }

    bool parse_error(std::size_t offset, const std::string&, const json::exception&) override {
        throw Error("the code object's metadata is damaged at byte " + std::to_string(offset));
    }

private:
    static constexpr std::size_t deepest = 16;

    bool descend() {
        if (keys_.size() == deepest) throw Error("the code object's metadata is nested too deeply");
        keys_.emplace_back();
        return true;
    }
    bool ascend() {
        keys_.pop_back();
        return true;
    }
    bool in_kernel() const { return keys_.size() == 3 && keys_.front() == "amdhsa.kernels"; }
    bool is_field(std::string_view name) const { return in_kernel() && keys_.back() == name; }

    /// The latest key of each open map; empty for an array.
    std::vector<std::string> keys_;
};

}  // namespace

std::vector<Resources> amd_resources(Bytes code) {
    KernelTable table;
    json::sax_parse(metadata_note(Elf(code)), &table, json::input_format_t::msgpack);
    return std::move(table.kernels);
}

}  // namespace anysparse::tool
