"""How build/ compiles each file, for the checks beside this one."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FOLDERS = ("app", "core", "tests")


def all_files() -> list[Path]:
    return sorted(
        path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h")
    )


def is_batch(unit: Path) -> bool:
    return unit.parent.name == "Unity"


def sources_in(batch: Path) -> list[Path]:
    return [(batch.parent / name).resolve() for name in re.findall(r'#include "(.+)"', batch.read_text())]


def command_for(file: Path, entry: dict[str, str]) -> dict[str, str]:
    """The compile command `entry`, turned to another file."""
    language = "-x c++-header " if file.suffix == ".h" else ""
    command = entry["command"].rpartition(" -c ")[0]
    return {**entry, "file": str(file), "command": f"{command} -c {language}{shlex.quote(str(file))}"}


def borrowed_command(file: Path, commands: dict[Path, dict[str, str]]) -> dict[str, str]:
    """For a header: the command of a source beside it that names it, or else of the nearest that sees core."""
    lenders = [source for source in commands if source.parent == file.parent and file.name in source.read_text()]
    lenders = lenders or [source for source, entry in commands.items() if "core/include" in entry["command"]]
    return command_for(file, commands[max(lenders, key=lambda source: len(os.path.commonpath([source, file])))])


def without_shortcuts(command: str) -> str:
    """The build's precompiled header would show a file what it does not include. A --param is for GCC alone."""
    words = [word for word in shlex.split(command) if not word.startswith("--param=")]
    while found := [index for index, word in enumerate(words) if "cmake_pch" in word]:
        del words[found[0] - (3 if words[found[0] - 1] == "-Xclang" else 1) : found[0] + 1]
    return shlex.join(words)


def read_commands() -> tuple[dict[Path, dict[str, str]], dict[Path, list[Path]]]:
    """Gives the compile command of every batch and of every source alone, and each batch's sources."""
    database = BUILD / "compile_commands.json"
    if not database.exists():
        sys.exit(f"{database} is missing. Run tests/run -DGRIDWALK_BENCHMARKS=ON first.")
    commands, batches = {}, {}
    for entry in json.loads(database.read_text()):
        unit = Path(entry["file"])
        if unit.name.startswith("cmake_pch"):
            continue
        entry["command"] = without_shortcuts(entry["command"])
        commands.setdefault(unit, entry)
        if is_batch(unit):
            batches[unit] = sources_in(unit)
            for source in batches[unit]:
                commands.setdefault(source, command_for(source, entry))
    return commands, batches
