#!/usr/bin/env python3
"""Writes one source file that includes every test suite, and its compile command, for clang-tidy.

Usage: join_suites.py BUILD OUT
"""

import json
import re
import shlex
import sys
from pathlib import Path

INCLUDE = re.compile(r'^#include [<"].*(?<!\.moc)[>"]$', re.MULTILINE)
# What a suite's code depends on. Optimisation, warnings and the output do not matter here.
KEPT_FLAG = re.compile(r"-D|-I|-isystem|-std=|-fPIC|-W")


def flags_of(command: str) -> list[str]:
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if KEPT_FLAG.match(word)]


def main() -> None:
    build, out = (Path(argument).resolve() for argument in sys.argv[1:])
    entries = json.loads((build / "compile_commands.json").read_bytes())
    suites = {Path(entry["file"]): entry["command"] for entry in entries if entry["file"].endswith("Test.cpp")}
    if not suites:
        sys.exit(f"{build} has no test suites.")
    flags = [flag for path, command in suites.items() for flag in [f"-I{path.parent}", *flags_of(command)]]
    # First and outside the namespaces, where their guards then keep them out.
    headers = [line for path in suites for line in INCLUDE.findall(path.read_text(encoding="utf-8"))]
    bodies = [f'namespace {path.stem}Suite {{\n#include "{path}"\n}}' for path in suites]

    out.mkdir(parents=True)
    unit = out / "suites.cpp"
    unit.write_text("\n".join([*dict.fromkeys(headers), *bodies, ""]), encoding="utf-8")
    command = {"directory": str(build), "file": str(unit), "arguments": ["c++", *dict.fromkeys(flags), "-c", str(unit)]}
    (out / "compile_commands.json").write_text(json.dumps([command]), encoding="utf-8")


if __name__ == "__main__":
    main()
