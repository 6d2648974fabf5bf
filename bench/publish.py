#!/usr/bin/env python3
"""Rewrites the chart and the tables in docs/ from the JSON of a whole anysparse-compare run."""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from matplotlib import rcParams  # type: ignore[import]
from matplotlib.figure import Figure  # type: ignore[import]

Case = dict[str, Any]
Families = dict[str, list[Case]]

DOCS = Path(__file__).resolve().parent.parent / "docs"
SIZES = ("large", "medium", "small")
# One needs a promise from the caller, and the other repeats routines that have their own families.
APART = ("spmv-fixed", "jobs")
LEAST_SPEEDUP = 0.9


def grouped(cases: Iterable[Case], key: str) -> Families:
    groups = defaultdict(list)
    for case in cases:
        groups[case[key]].append(case)
    return groups


def means_by_size(cases: list[Case]) -> dict[str, float]:
    return {
        size: geometric_mean(case["speedup"] for case in group)
        for size, group in grouped(cases, "size").items()
    }


def mean(cases: list[Case]) -> float:
    return geometric_mean(means_by_size(cases).values())


def overall(families: Families) -> float:
    return geometric_mean(map(mean, families.values()))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---"] + ["--:"] * (len(headings) - 1)
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, rule, *rows))


def medians(cases: list[Case], key: str, unit: float = 1) -> str:
    return " / ".join(
        f"{median(case[library][key] for case in cases) / unit:.0f}"
        for library in ("anysparse", "cusparse")
    )


def costs(cases: list[Case]) -> list[str]:
    return [
        medians(cases, "setup_us"),
        medians(cases, "one_shot_us"),
        medians(cases, "buffer_bytes", 1e3),
    ]


def speed_table(families: Families) -> str:
    def row(name: str, cases: list[Case]) -> list[str]:
        means = means_by_size(cases)
        worst = min(cases, key=itemgetter("speedup"))
        return [
            f"`{name}`",
            *(f"{means[size]:.2f}" if size in means else "" for size in SIZES),
            f"**{mean(cases):.2f}**",
            f"{sum(case['speedup'] < LEAST_SPEEDUP for case in cases)} of {len(cases)}",
            "{speedup:.2f}: {variant}, {size} {input}".format(**worst),
        ]

    headings = ["Family", *map(str.title, SIZES), "All", f"Under {LEAST_SPEEDUP}", "Worst case"]
    return table(headings, (row(*family) for family in families.items()))


def cost_table(families: Families) -> str:
    def row(name: str, cases: list[Case]) -> list[str]:
        by_size = grouped(cases, "size")
        largest = by_size[next(size for size in SIZES if size in by_size)]
        over_floor = [case["anysparse"]["steady_us"] / case["floor_us"] for case in largest]
        steady = medians(largest, "steady_us")
        return [f"`{name}`", steady, f"{median(over_floor):.1f}", *costs(largest)]

    headings = ["Family", "Call, µs", "Ours over floor", "Set-up, µs", "One shot, µs", "Buffer, kB"]
    return table(headings, (row(*family) for family in families.items()))


def case_table(cases: list[Case]) -> str:
    def row(case: Case) -> list[str]:
        return [
            "{variant}/{size}/{input}".format(**case),
            f"{case['anysparse']['steady_us']:.1f}",
            f"{case['cusparse']['steady_us']:.1f}",
            f"{case['speedup']:.2f}",
            f"{case['floor_us']:.1f}",
            *costs([case]),
        ]

    headings = ["Case", "Ours", "cuSPARSE", "Speed-up", "Floor", "Set-up", "One shot", "Buffer"]
    return table(headings, map(row, sorted(cases, key=itemgetter("variant"))))


def draw_chart(families: Families, device: str, path: Path) -> None:
    names = sorted(families, key=lambda name: mean(families[name]))
    figure = Figure(figsize=(8, 1.2 + 0.24 * len(names)), layout="constrained")
    axes = figure.subplots()
    means = [mean(families[name]) for name in names]
    axes.barh(names, [value - 1 for value in means], left=1, color="#a6c8e4", label="all sizes")
    for size, marker in zip(SIZES, "so^", strict=True):
        points = [means_by_size(families[name]).get(size, float("nan")) for name in names]
        axes.scatter(points, names, marker=marker, s=16, label=size, zorder=2)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.axvline(overall(families), color="black", linewidth=0.8, linestyle="--")
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.margins(y=0.01)
    axes.set_title(f"Speed-up over cuSPARSE on {device}: mean {overall(families):.2f}")
    axes.legend(loc="lower right")
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "anysparse"})
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def fill_in(path: Path, parts: dict[str, str]) -> None:
    """Replaces what stands between <!-- NAME --> and <!-- end -->."""
    text = re.sub(
        r"(<!-- (\w+) -->\n).*?(<!-- end -->)",
        lambda found: found[1] + parts[found[2]] + found[3],
        path.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the file that --json wrote")
    run = json.loads(parser.parse_args().results.read_bytes())
    families = dict(sorted(grouped(run["cases"], "family").items()))
    counted = {name: cases for name, cases in families.items() if name not in APART}
    apart = {
        f"{name}/{variant}": cases
        for name in APART
        for variant, cases in grouped(families.get(name, []), "variant").items()
    }
    draw_chart(counted, run["device"], DOCS / "speed.svg")
    headline = f"The mean over the {len(counted)} families is **{overall(counted):.2f}**.\n\n"
    parts = {
        "speed": headline + speed_table(counted),
        "apart": speed_table(apart),
        "costs": cost_table(families),
        "cases": "".join(f"\n## {name}\n\n{case_table(cases)}" for name, cases in families.items()),
    }
    for page in ("performance.md", "performance-cases.md"):
        fill_in(DOCS / page, parts)


if __name__ == "__main__":
    main()
