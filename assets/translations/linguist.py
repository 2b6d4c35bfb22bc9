#!/usr/bin/env python3
"""Keeps the .ts files beside it in step with the sources.

update    adds new strings as unfinished, and drops those that have gone
check     fails on a string that is missing, unfinished or unused, or whose placeholders differ
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent
FILES = [FOLDER / f"petyard_{language}.ts" for language in ("zh_CN", "ja", "ko")]
PLACEHOLDER = re.compile(r"%L?(?:\d\d?|n)")

# A context, a source text, and the comment that tells equal texts apart.
Key = tuple[str, str, str]


def strings_in_data() -> Iterator[tuple[str, str]]:
    """The context and text of what Catalog.cpp, Figures.cpp, Pet.cpp and ActOffers.cpp translate out of JSON files."""
    for chapter in json.loads((ROOT / "assets/scenery/catalog.json").read_bytes()).values():
        for entry in chapter:
            yield from (("Catalog", entry[key]) for key in ("name", "hint", "note") if key in entry)
    figures = json.loads((ROOT / "assets/farm/figures.json").read_bytes())
    for table in ("kinds", "goods", "buildings", "goals", "curios", "offerings"):
        for entry in figures[table]:
            yield from (("Farm", entry[key]) for key in ("name", "youngName", "diet", "note") if key in entry)
    yield from (("Farm", neighbour["note"]) for neighbour in figures["neighbours"])
    known_clips = (ROOT / "app/core/ClipNames.h").read_text(encoding="utf-8")
    for path in sorted(ROOT.glob("pets/*/pet.json")):
        pet = json.loads(path.read_bytes())
        yield from (("Pets", pet[key]) for key in ("tagline", "description") if key in pet)
        for clip in pet.get("petyard", {}).get("actions", {}).get("clips", {}):
            if f'"{clip}"' not in known_clips:
                yield "Tricks", clip.capitalize()


def run_lupdate(targets: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path=os.pathsep.join(["/usr/lib/qt6/bin", *os.get_exec_path()]))
    if lupdate is None:
        sys.exit("lupdate is missing. Debian has it in qt6-l10n-tools.")
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data.cpp")
        data.write_text("".join(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});\n'
                                for context, text in strings_in_data()), encoding="utf-8")
        # Without the include path, lupdate would leave the namespace out of a class's context.
        subprocess.run([lupdate, "-silent", "-locations", "none", "-no-obsolete", "-I", "app", "app", "qml", data,
                        "-ts", *targets], cwd=ROOT, check=True)


def translations_in(path: Path) -> dict[Key, list[str]]:
    """Each string's translation, in all its plural forms. An unfinished one is empty."""
    found: dict[Key, list[str]] = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            forms = message.findall("translation/numerusform") or message.findall("translation")
            is_finished = message.find("translation[@type]") is None
            found[key] = [form.text or "" for form in forms] if is_finished else []
    return found


def faults_in(path: Path, wanted: set[Key]) -> Iterator[tuple[str, Key]]:
    translations = translations_in(path)
    for key in sorted(wanted | translations.keys()):
        if key not in translations:
            yield "missing", key
        elif key not in wanted:
            yield "unused", key
        elif not translations[key] or not all(translations[key]):
            yield "unfinished", key
        elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(key[1])) for form in translations[key]):
            yield "different placeholders", key


def check() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fresh = Path(scratch, "sources.ts")
        run_lupdate([fresh])
        wanted = set(translations_in(fresh))
    faults = [f"{path.name}: {fault}: {context}: {source!r}"
              for path in FILES for fault, (context, source, _) in faults_in(path, wanted)]
    if faults:
        sys.exit("\n".join([*faults, "Run assets/translations/linguist.py update, and translate what it adds."]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["update", "check"])
    if parser.parse_args().action == "update":
        run_lupdate(FILES)
    else:
        check()


if __name__ == "__main__":
    main()
