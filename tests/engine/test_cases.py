"""Small blocks with known answers, on both engines.

`own` runs mechanisms.txt. `reference` runs the cases from public bug reports, which need the
reference data; those that rest on reasoning alone are reported, and do not fail.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ENGINES = ("bounds", "simulate")
SKIPPED = 77


def portsim(case, engine, *source):
    options = ["--cpu", case["cpu"], "--mode", case["mode"], "--engine", engine, "--format", "json"]
    source = source or ("--hex", case["hex"], "--address", str(case.get("address", 0)))
    command = [os.environ["PORTSIM"], *source, *options]
    return subprocess.run(command, capture_output=True, text=True)


def region_of(run):
    return json.loads(run.stdout)["regions"][0]


def figure_fault(case, run):
    if run.returncode:
        return run.stderr.strip()
    cycles = region_of(run)["cycles"]
    if abs(cycles - case["cycles"]) > case["tolerance"] + 1e-6:
        return f"expected {case['cycles']} +- {case['tolerance']}, got {cycles}"
    return None


def has_figure(case, engine):
    return figure_fault(case, portsim(case, engine))


def has_caveat(name):
    def judge(case, engine):
        run = portsim(case, engine)
        if run.returncode or name not in region_of(run)["caveats"]:
            return f"no caveat `{name}` {run.stderr}"
        return None

    return judge


def is_refused(*words):
    def judge(case, engine):
        run = portsim(case, engine)
        if run.returncode != 1 or not all(word in run.stderr for word in words):
            return f"expected a refusal that says {words}, got {run.stderr!r}"
        return None

    return judge


def has_figure_from_assembly(**expected):
    """Markers and relocations are found in a file, not in bare hex."""

    def judge(case, engine):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "case.s")
            source.write_text(".intel_syntax noprefix\n" + case["asm"].replace("; ", "\n") + "\n")
            return figure_fault(case | expected, portsim(case, engine, source))

    return judge


# By the start of a case's `behaviour`.
BEHAVIOURS = {
    "warn that the cost depends on the count": has_caveat("repeat"),
    "warn that the callee is excluded": has_caveat("call"),
    "error naming the instruction, offset": is_refused("vfmadd231ps", "offset 0", "fma"),
    "error or an explicit unknown flag": is_refused("offset 0"),
    "analyse only the bytes between the markers": has_figure_from_assembly(),
    "use relocations": has_figure_from_assembly(cycles=5.4, tolerance=0.6),
}


def judge_of(case):
    if "behaviour" not in case:
        return has_figure
    for start, judge in BEHAVIOURS.items():
        if case["behaviour"].startswith(start):
            return judge
    return lambda case, engine: f"nothing checks that portsim would {case['behaviour']}"


def own_cases():
    lines = Path(__file__).with_name("mechanisms.txt").read_text().splitlines()
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        place, mode, cycles, tolerance, assembly, reason, code = line.split(" | ")
        cpu, _, address = place.partition("@")
        yield {
            "id": f"mechanisms.txt:{number}: {place}: {assembly} ({reason})",
            "cpu": cpu,
            "address": address or 0,
            "mode": mode,
            "hex": code,
            "cycles": float(cycles),
            "tolerance": float(tolerance),
        }


def reference_cases():
    path = Path(os.environ.get("PORTSIM_REFERENCE_DATA", ""), "data", "cases.jsonl")
    if not path.exists():
        sys.exit(SKIPPED)
    return map(json.loads, path.read_text().splitlines())


def main():
    cases = list({"own": own_cases, "reference": reference_cases}[sys.argv[1]]())
    failures = 0
    for case in cases:
        is_advisory = case.get("evidence") == "reasoning"
        for engine in ENGINES:
            fault = judge_of(case)(case, engine)
            failures += bool(fault) and not is_advisory
            if fault or is_advisory:
                label = "advisory" if is_advisory else "FAIL"
                print(f"{label}: {case['id']}, {engine}: {fault or 'holds'}")
    print(f"{len(cases)} cases on {len(ENGINES)} engines, {failures} failures")
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
