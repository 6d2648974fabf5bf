"""Writes the `extern "C"` functions that one public header declares.

Each forwards to the function of the same name, less its prefix, in `anysparse::api`, and turns
exceptions into a status. The s, d, c and z forms of a routine share one template. A trailing
`rocsparse_error*` is filled in here and not passed on. Functions that return a status can be
logged: see `watching` in api/call.hpp.

Usage: generate_exports.py INCLUDE_FOLDER HEADER OUTPUT
"""

import re
import sys
from pathlib import Path

DECLARATION = re.compile(r"ROCSPARSE_EXPORT\s+([^;()]+?)\s*\b(\w+)\(([^;]*)\);")
VALUE_TYPES = {"s": "f32", "d": "f64", "c": "c32", "z": "c64", "i": "i32"}
COMPLEX_TYPES = {"rocsparse_float_complex": "c32", "rocsparse_double_complex": "c64"}

# The letters that api/call_text.cpp reads types by. Other pointers are "p", and the rest "i".
VALUE_KINDS = {
    "rocsparse_handle": "h",
    "rocsparse_operation": "o",
    "int64_t": "l",
    "size_t": "l",
    "float": "r",
    "double": "r",
    **dict.fromkeys(COMPLEX_TYPES, "x"),
}
SCALAR_KINDS = {
    "float*": "s",
    "double*": "d",
    "rocsparse_float_complex*": "c",
    "rocsparse_double_complex*": "z",
}
POINTER = re.compile(r"\*$|_(descr|info|mat|error)$|^hipStream_t$")

BENCH_FLAGS = {
    "-m": ["m", "mb"],
    "-n": ["n", "nb", "batch_count"],
    "-k": ["k", "kb", "nrhs"],
    "-z": ["nnz", "nnzb", "nnz_A", "nnzb_A"],
    "--alpha": ["alpha"],
    "--beta": ["beta"],
    "--transposeA": ["trans", "trans_A"],
    "--transposeB": ["trans_B", "trans_X"],
    "--indexbaseA": ["idx_base"],
    "--blockdim": ["block_dim"],
    "--row-blockdimA": ["row_block_dim"],
    "--col-blockdimA": ["col_block_dim"],
    "--direction": ["dir"],
}
# Steps that only prepare, and routines that the flags cannot describe.
NO_BENCH = re.compile(r"_(buffer_size|analysis|nnz|boost|history)|gemvi|csr2hyb|bsrpad")
# A check of a matrix is also its own size query.
OWN_QUERY = re.compile(r"(check_matrix_[a-z]+)_buffer_size$")


def implementation(name: str, declared: set[str]) -> str:
    """A name is typed if the header has it with another precision letter too."""
    prefix, routine = OWN_QUERY.sub(r"\1", name).split("_", 1)
    letter, rest = routine[0], routine[1:]
    if letter in VALUE_TYPES and sum(f"{prefix}_{x}{rest}" in declared for x in VALUE_TYPES) > 1:
        return f"api::{rest}<{VALUE_TYPES[letter]}>"
    return f"api::{routine}"


def argument(parameter: str) -> str:
    c_type, name = parameter.rsplit(" ", 1)
    for public, internal in COMPLEX_TYPES.items():
        if public in c_type:
            cast = "reinterpret_cast" if "*" in c_type else "bits_as"
            return f"{cast}<{c_type.replace(public, internal)}>({name})"
    return name


def kind(c_type: str, name: str) -> str:
    c_type = c_type.removeprefix("const ")
    if name in ("alpha", "beta") and c_type in SCALAR_KINDS:
        return SCALAR_KINDS[c_type]
    return VALUE_KINDS.get(c_type, "p" if POINTER.search(c_type) else "i")


def bench_flag(function: str, name: str) -> str:
    # In rocsparse-bench, -m and -n are always the sizes of the sparse matrix.
    if function.endswith("srmm"):
        name = {"n": "k", "k": "n", "kb": "n"}.get(name, name)
    elif "srgemm" in function:  # the benchmark makes a square B
        name = {"n": "", "nb": "", "k": "n", "kb": "n"}.get(name, name)
    elif function.endswith("gemmi"):
        name = {"m": "k", "k": "n", "n": "m"}.get(name, name)
    return next((flag for flag, names in BENCH_FLAGS.items() if name in names), ".")


def bench_command(function: str, declared: set[str]) -> str:
    routine = function.split("_", 1)[1]
    if "<" not in implementation(function, declared) or NO_BENCH.search(routine):
        return "nullptr"
    stem = re.sub(r"_(solve|compute|symbolic|numeric)(_ex)?$", "", routine[1:])
    return f'"-f {stem} -r {routine[0]}"'


def watched(function: str, parameters: list[str], declared: set[str]) -> str:
    words, values, names = [], [], []
    for parameter in parameters:
        c_type, name = parameter.rsplit(" ", 1)
        letter = kind(c_type, name)
        words += [letter, name, bench_flag(function, name)]
        value = argument(parameter) if letter == "x" else name
        values += [f"{value}.re", f"{value}.im"] if letter == "x" else [value]
        names.append(name)
    start = [f'"{function}"', bench_command(function, declared), f'"{" ".join(words)}"', *values]
    return (
        f"if (api::watching() && api::start_watch({', '.join(start)})) [[unlikely]]\n"
        f"        return api::end_watch({function}({', '.join(names)}));\n    "
    )


def definition(result: str, name: str, parameter_list: str, declared: set[str]) -> str:
    parameters = [" ".join(p.split()) for p in parameter_list.split(",") if p != "void"]
    head = f'extern "C" {result} {name}({", ".join(parameters)})'
    watch = watched(name, parameters, declared)
    error = "nullptr"
    if parameters and parameters[-1].startswith("rocsparse_error* "):
        error = argument(parameters.pop())
    body = f"return {implementation(name, declared)}({', '.join(map(argument, parameters))});"
    if result == "rocsparse_status":
        body = f'{watch}return api::call("{name}", {error}, [&] {{ {body} }});'
    return f"{head} {{\n    using namespace anysparse;\n    {body}\n}}\n"


def main(folder: Path, include: str, output: Path) -> None:
    header = folder / include
    declarations = DECLARATION.findall(re.sub(r"//.*", "", header.read_text()))
    declared = {name for _, name, _ in declarations}
    definitions = [definition(r, name, p, declared) for r, name, p in declarations]
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text("\n".join([f'#include "{include}"\n', *definitions]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
