#include "support.hpp"

#include "loader/code_object.hpp"
#include "loader/elf.hpp"

namespace anysparse::loader::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* scale = "_Z5scaleIfEvPT_i";

CodeObject load(const std::string& code, const std::string& target) {
    return CodeObject({target, as_bytes(code), Target::parse(target)});
}

testing::AssertionResult refused(const std::string& code, const std::string& target,
                                 const std::string& cause) {
    return refuses([&] { load(code, target); }, cause);
}

void expect_fixture_kernels(const std::string& file, const std::string& target) {
    SCOPED_TRACE(file);
    const std::string code = fixture(file);
    const CodeObject object = load(code, target);
    EXPECT_EQ(object.kernels(), (Names{scale, "spill"}));
    EXPECT_TRUE(object.has_kernel(scale));
    EXPECT_FALSE(object.has_kernel("spill.kd"));
    EXPECT_FALSE(object.has_kernel("spil"));
    EXPECT_NE(object.image(), code.data());
    EXPECT_EQ(std::string(static_cast<const char*>(object.image()), code.size() + 1), code + '\0');
}

/// The offset of the header of the section called `name`.
std::size_t section_header(const std::string& code, std::string_view name) {
    const Elf elf(as_bytes(code));
    std::size_t index = 0;
    while (elf.sections()[index].name != name)
        ++index;
    return elf.header().e_shoff + index * sizeof(Elf64_Shdr);
}

TEST(CodeObject, ReadsAmdObjectsAndPtx) {
    for (const std::string target :
         {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx10-3-generic"})
        expect_fixture_kernels(target + ".co", target);
    expect_fixture_kernels("features.co", "gfx90a:sramecc+:xnack-");
    expect_fixture_kernels("version5.co", "gfx90a");
    expect_fixture_kernels("version6.co", "gfx90a");
    expect_fixture_kernels("sm_80.ptx", "sm_80");
}

TEST(CodeObject, ReadsCubins) {
    if (!std::filesystem::exists(fixture_path("sm_90.cubin"))) GTEST_SKIP() << "needs ptxas";
    expect_fixture_kernels("sm_90.cubin", "sm_90");
    EXPECT_TRUE(
        refused(fixture("sm_90.cubin"), "sm_80", "built for sm_90, but its entry says sm_80"));
    EXPECT_TRUE(refused(fixture("sm_90.cubin"), "gfx90a", "machine 190, not an AMD GPU"));
}

TEST(CodeObject, RefusesCodeUnderTheWrongLabel) {
    const std::string amd = fixture("gfx90a.co");
    EXPECT_TRUE(refused(amd, "gfx942", "built for gfx90a, but its entry says gfx942"));
    EXPECT_TRUE(refused(amd, "gfx90a:xnack+", "built for gfx90a, but"));
    EXPECT_TRUE(refused(fixture("features.co"), "gfx90a", "built for gfx90a:sramecc+:xnack-"));
    EXPECT_TRUE(refused(amd, "sm_90", "machine 224, not an NVIDIA GPU"));
    EXPECT_TRUE(refused(fixture("sm_80.ptx"), "sm_75", "built for sm_80"));
    EXPECT_TRUE(refused(fixture("sm_80.ptx"), "gfx90a", "not an ELF file"));
    EXPECT_TRUE(refused("", "sm_80", "neither a cubin nor PTX"));
    EXPECT_TRUE(
        refuses([] { const CodeObject host({host_id, {}, {}}); }, "not for an AMD or NVIDIA"));
}

TEST(CodeObject, TakesANewerProcessorAtItsLabelsWord) {
    const std::string future =
        patched(fixture("gfx1201.co"), offsetof(Elf64_Ehdr, e_flags), 1, 0xfe);
    EXPECT_TRUE(load(future, "gfx1399").has_kernel(scale));
    EXPECT_TRUE(refused(future, "gfx1201", "an unknown processor"));
}

TEST(CodeObject, NamesUnresolvedSymbolsButNotWeakOnes) {
    for (const auto& [file, target] :
         {std::pair{"unresolved.co", "gfx90a"}, std::pair{"unresolved.ptx", "sm_80"}})
        EXPECT_TRUE(
            refused(fixture(file), target, "unresolved symbols: missing(int); missing_table"));
    EXPECT_EQ(read_amd_object(as_bytes(fixture("unresolved.co"))).unresolved,
              (Names{"_Z7missingi", "missing_table"}));
    ASSERT_TRUE(contains(fixture("weak.co"), "optional_hook"));
    expect_fixture_kernels("weak.co", "gfx90a");
}

TEST(CodeObject, AcceptsUndefinedSymbolsThatNothingRefersTo) {
    const std::string code = fixture("unresolved.co");
    const std::size_t size_field =
        section_header(code, ".rela.dyn") + offsetof(Elf64_Shdr, sh_size);
    EXPECT_TRUE(load(patched(code, size_field, 8, 0), "gfx90a").has_kernel("spill"));
}

TEST(CodeObject, RefusesSectionsThatRepeatTheSameBytes) {
    std::string code = fixture("gfx90a.co");
    for (const char* name : {".note", ".text", ".rodata", ".comment", ".hash"}) {
        const std::size_t header = section_header(fixture("gfx90a.co"), name);
        code = patched(code, header + offsetof(Elf64_Shdr, sh_offset), 8, 0);
        code = patched(code, header + offsetof(Elf64_Shdr, sh_size), 8, code.size());
    }
    EXPECT_TRUE(refused(code, "gfx90a", "sections overlap"));
}

TEST(CodeObject, LeavesSystemCallsAndCommentsInPtxAlone) {
    const std::string ptx = ".target sm_80, debug\r\n"
                            ".extern .func (.param .b32 result) vprintf\r\n"
                            "// .entry commented(\r\n"
                            ".weak .entry real()\r\n";
    EXPECT_EQ(load(ptx + '\0', "sm_80").kernels(), Names{"real"});
}

TEST(CodeObject, NamesWhatIsWrongWithAnElf) {
    const std::string good = fixture("gfx90a.co");
    const std::size_t symbols = section_header(good, ".symtab");
    const std::size_t descriptor =
        read<Elf64_Shdr>(as_bytes(good), section_header(good, ".rodata"), "").sh_offset;
    const struct {
        std::size_t offset;
        std::size_t width;
        std::uint64_t value;
        const char* cause;
    } cases[] = {
        {EI_CLASS, 1, ELFCLASS32, "not 64-bit"},
        {EI_OSABI, 1, 65, "not built for the HSA runtime"},
        {EI_ABIVERSION, 1, 1, "version 3 is too old"},
        {offsetof(Elf64_Ehdr, e_type), 2, ET_REL, "not been linked"},
        {offsetof(Elf64_Ehdr, e_phoff), 8, good.size(), "segment table is cut short"},
        {offsetof(Elf64_Ehdr, e_shnum), 2, 999, "section table is cut short"},
        {offsetof(Elf64_Ehdr, e_shentsize), 2, 40, "rows of 40 bytes"},
        {offsetof(Elf64_Ehdr, e_shstrndx), 2, 999, "section 999"},
        {sizeof(Elf64_Ehdr) + offsetof(Elf64_Phdr, p_filesz), 8, ~0ULL, "segment is cut short"},
        {symbols + offsetof(Elf64_Shdr, sh_size), 8, ~0ULL, "section is cut short"},
        {symbols + offsetof(Elf64_Shdr, sh_name), 4, 1U << 30, "past the end of its string table"},
        {symbols + offsetof(Elf64_Shdr, sh_type), 4, SHT_PROGBITS, "must not be stripped"},
        {descriptor + 16, 8, 1U << 30, "does not point at the start of a function"},
    };
    for (const auto& [offset, width, value, cause] : cases)
        EXPECT_TRUE(refused(patched(good, offset, width, value), "gfx90a", cause));
    for (std::size_t size = 0; size < good.size(); size += 7)
        EXPECT_TRUE(refused(good.substr(0, size), "gfx90a", "")) << size;
}

TEST(AmdObject, ReportsKernelDescriptors) {
    for (const auto& [processor, wave] : {std::pair{"gfx90a", 64U}, std::pair{"gfx1201", 32U}}) {
        const std::string code = fixture(std::string(processor) + ".co");
        EXPECT_EQ(elf_extent(code.data()).size(), code.size());
        const AmdObject object = read_amd_object(code.data());
        EXPECT_EQ(object.target.str(), processor);
        EXPECT_EQ(object.version, 4U);
        EXPECT_EQ(object.find("absent"), nullptr);
        const AmdKernel* scaling = object.find(scale);
        const AmdKernel* spilling = object.find("spill");
        ASSERT_TRUE(scaling != nullptr && spilling != nullptr);
        EXPECT_EQ(scaling->wave_size, wave);
        EXPECT_EQ(scaling->kernarg_bytes, 12U);
        EXPECT_EQ(scaling->shared_bytes, 256U);
        EXPECT_EQ(scaling->scratch_bytes, 0U);
        EXPECT_EQ(spilling->kernarg_bytes, 8U);
        EXPECT_GE(spilling->scratch_bytes, 400U);
    }
}

TEST(Demangle, LeavesOtherNamesAlone) {
    EXPECT_EQ(demangle(scale), "void scale<float>(float*, int)");
    for (const char* name : {"f", "spill", "_Z", ""})
        EXPECT_EQ(demangle(name), name);
}

TEST(Demangle, ReadsNamesThatRepeatSparse) {
    EXPECT_EQ(demangle("_ZN9rocsparse6sparse13sparse_sparseE16rocsparse_status"),
              "rocsparse::sparse::sparse_sparse(rocsparse_status)");
}

TEST(Demangle, LeavesNamesThatGrowWithoutBound) {
    // f(A<int, int>, A<that, that>, A<that, that>, ...)
    const auto doubling = [](std::string_view references) {
        std::string name = "_Z1f1AIiiE";
        for (const char digit : references)
            name += std::string("S_IS") + digit + "_S" + digit + "_E";
        return name;
    };
    EXPECT_EQ(demangle(doubling("0")), "f(A<int, int>, A<A<int, int>, A<int, int> >)");
    const std::string huge = doubling("0123456789ABCDEFGHIJ");
    EXPECT_TRUE(demangle(huge) == huge);
}

}  // namespace
}  // namespace anysparse::loader::test
