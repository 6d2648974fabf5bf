"""Writes the `extern "C"` functions that one public header declares.

Each forwards to the function of the same name, less its prefix, in `anysparse::api`, and turns
exceptions into a status. The s, d, c and z forms of a routine share one template. A trailing
`rocsparse_error*` is filled in here and not passed on.

Usage: generate_exports.py INCLUDE_FOLDER HEADER OUTPUT
"""

import re
import sys
from pathlib import Path

DECLARATION = re.compile(r"ROCSPARSE_EXPORT\s+([^;()]+?)\s*\b(\w+)\(([^;]*)\);")
VALUE_TYPES = {"s": "f32", "d": "f64", "c": "c32", "z": "c64", "i": "i32"}
COMPLEX_TYPES = {"rocsparse_float_complex": "c32", "rocsparse_double_complex": "c64"}


def implementation(name: str, declared: set[str]) -> str:
    """A name is typed if the header has it with another precision letter too."""
    prefix, routine = name.split("_", 1)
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


def definition(result: str, name: str, parameter_list: str, declared: set[str]) -> str:
    parameters = [" ".join(p.split()) for p in parameter_list.split(",") if p != "void"]
    head = f'extern "C" {result} {name}({", ".join(parameters)})'
    error = "nullptr"
    if parameters and parameters[-1].startswith("rocsparse_error* "):
        error = argument(parameters.pop())
    body = f"return {implementation(name, declared)}({', '.join(map(argument, parameters))});"
    if result == "rocsparse_status":
        body = f'return api::call("{name}", {error}, [&] {{ {body} }});'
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
