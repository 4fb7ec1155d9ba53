"""Runs inside Pyodide: finds the modules that the game can reach, and zips them as bytecode.

Stock Pyodide compiles some 140 modules at every start; bytecode spares that. An import is followed
wherever it stands, inside functions too, so that a rare path finds its module. Only the imports of
`UNREACHABLE` that a standard module makes inside a function are left out.
"""

import ast
import hashlib
import marshal
import os
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from typing import NamedTuple

UNREACHABLE = frozenset(
    """
    _pydatetime _pydecimal _pyio _pyrepl argparse bz2 code compression ctypes doctest email ftplib
    getopt gzip http logging.config lzma micropip multiprocessing optparse pdb pickletools
    plistlib pydoc pyodide.console rlcompleter ssl statistics tarfile test tkinter unittest
    urllib.request webbrowser xml importlib.metadata importlib.resources importlib.readers
    pyodide._package_loader pyodide.http concurrent.futures.process concurrent.futures.interpreter
    decimal fractions pickle shutil zipfile tempfile difflib pprint tracemalloc calendar py_compile
    asyncio.windows_events encodings._win_cp_codecs
    """.split()  # noqa: SIM905
)
"""Consoles, debuggers, installers, archives and networking, which nothing in the page starts."""

IMPORTED_BY_NAME = """
    copyreg encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.utf_8_sig
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    linecache pathlib traceback warnings
""".split()  # noqa: SIM905
"""What C code, the codec registry or PyScript's own JavaScript imports without a statement."""

ROOM = "game/features/room/"
"""Only a room needs these, so they have an archive of their own."""
FIRST = (
    "game.ui.app",
    "game.storage.archive",
    "game.features.setup.actions",
    "game.features.about.offer",
)
"""A hand is played and kept with these, each `feature.py`, and what they import as they load."""

_UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)
_KEPT = Path("/modules")
"""Holds each module as an earlier build compiled it."""


class Compiled(NamedTuple):
    pyc: bytes
    imports: list[tuple[str, bool]]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, package: str, late: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield each name that may be imported under `node`, and whether only on some later call."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from ((alias.name, late) for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            base = resolve_name("." * child.level + (child.module or ""), package)
            yield from ((f"{base}.{alias.name}", late) for alias in child.names)
        elif not isinstance(child, ast.expr):
            guarded = isinstance(child, ast.If | ast.Try | ast.FunctionDef | ast.AsyncFunctionDef)
            yield from imports(child, package, late or guarded)


def lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]


def reach(
    roots: Iterable[str], library: dict[str, bytes], known: set[str], at_once: bool = False
) -> set[str]:
    """List the files of `library`, beyond `known`, that `roots` need at once or may come to."""
    paths = {module_name(path): path for path in library}
    found, queue = set(known), list(roots)
    while queue:
        for name in lineage(queue.pop()):
            if (path := paths.get(name)) and path not in found:
                found.add(path)
                queue += [
                    wanted
                    for wanted, late in compiled(path, library[path]).imports
                    if not late or (not at_once and UNREACHABLE.isdisjoint(lineage(wanted)))
                ]
    return found - known


def imported_by(files: dict[str, bytes]) -> list[str]:
    return [name for file in files.items() for name, _ in compiled(*file).imports]


def slimmed(tree: ast.Module, is_game: bool) -> ast.Module:
    """Drop the column numbers, which no traceback shows and which cost 5% of the download.

    Docstrings are dropped too, and `dataclass` would spend start-up making up one for each class,
    so the game's classes get a blank one.
    """
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=0, end_col_offset=0)
        if is_game and isinstance(node, ast.ClassDef) and node.decorator_list:
            blank = ast.Assign([ast.Name("__doc__", ast.Store())], ast.Constant(" "))
            node.body.append(ast.fix_missing_locations(ast.copy_location(blank, node)))
    return tree


@cache
def compiled(path: str, source: bytes) -> Compiled:
    """Compile a module and list its imports, unless an earlier build did so for this source."""
    kept, mark = _KEPT / module_name(path), hashlib.sha256(path.encode() + source).digest()
    if kept.exists() and (data := kept.read_bytes()).startswith(mark):
        return Compiled(*marshal.loads(data.removeprefix(mark)))
    tree = ast.parse(source)
    wanted = [*imports(tree, path.rpartition("/")[0].replace("/", "."))]
    tree = slimmed(tree, path.startswith("game/"))
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    pyc = MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
    # Another build may be reading it.
    (draft := _KEPT / os.urandom(8).hex()).write_bytes(mark + marshal.dumps((pyc, wanted)))
    draft.replace(kept)
    return Compiled(pyc, wanted)


def write(archive: Path, files: dict[str, bytes]) -> None:
    """Leave the members as they are: many small modules shrink a quarter more when taken as one."""
    with zipfile.ZipFile(archive, "w") as out:
        for path, source in sorted(files.items()):
            out.writestr(zipfile.ZipInfo(f"{path}c"), compiled(path, source).pyc)


def read_folder(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}


def main(step: str, booted: list[str]) -> None:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        library = {n: stock.read(n) for n in stock.namelist() if n.endswith(".py")}
    out, listing = Path("/out"), Path("/base/modules.txt")
    if step == "base":
        pyscript = {f"pyscript/{path}": text for path, text in read_folder(Path("/in")).items()}
        roots = [*booted, *IMPORTED_BY_NAME, *imported_by(pyscript)]
        base = reach(roots, library, set())
        frozen = {path for path in base if FrozenImporter.find_spec(module_name(path))}
        write(out / "python_stdlib.zip", {path: library[path] for path in base - frozen} | pyscript)
        (out / listing.name).write_text("\n".join(sorted(base)))
        return
    # What only the game needs travels with the game, so that the runtime never changes with it.
    game, known = read_folder(Path("/in")), set(listing.read_text().split())
    features = [module_name(path) for path in game if path.endswith("/feature.py")]
    first = {path: game.pop(path) for path in reach([*FIRST, *features], game, set(), at_once=True)}
    room = {path: game.pop(path) for path in list(game) if path.startswith(ROOM)}
    for name, files in (("game.zip", first), ("pages.zip", game), ("room.zip", room)):
        extra = reach(imported_by(files), library, known)
        if split := sorted(path for path in extra if f"{path.split('/')[0]}/__init__.py" in known):
            raise SystemExit(f"Add these to IMPORTED_BY_NAME, to stay with their package: {split}")
        write(out / name, files | {path: library[path] for path in extra})
        known |= extra


if __name__ == "__main__":
    main(globals()["OPTIONS"]["step"], globals()["BOOTED"])
