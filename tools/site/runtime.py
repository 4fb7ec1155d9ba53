"""PyScript, Pyodide and the game's own Python, as the browser gets them."""

import json
import shutil
import tempfile
from pathlib import Path

from tools.bootstrap import ROOT, ensure_node_modules
from tools.site.files import HERE, NODE_MODULES, cached, files_under, node, pack

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
_BYTECODE = HERE / "bytecode.py"
_CHUNKS = ("core", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
"""PyScript loads these whatever the configuration says."""
_NOT_SENT = ("__pycache__", "__main__.py", "cli", "js", "main.py", "site", "*.po", "*.bin", "*.txt")


def write_runtime(folder: Path) -> None:
    """Write what changes only with the packages: the interpreter and what it needs to start."""
    folder.mkdir()
    chunks = PYSCRIPT / "dist"
    toml_reader = min(chunks.glob("toml-*.js"), key=lambda path: path.stat().st_size)
    for source in (
        chunks / "core.js",
        *(chunk for name in _CHUNKS for chunk in chunks.glob(f"{name}-*.js")),
        toml_reader,
        PYODIDE / "pyodide.mjs",
        PYODIDE / "pyodide.asm.mjs",
    ):
        code = source.read_text(encoding="utf-8").partition("//# sourceMappingURL=")[0]
        (folder / source.name).write_bytes(code.encode())
    pack(PYODIDE / "pyodide.asm.wasm", folder)
    pack(_base_library() / "python_stdlib.zip", folder)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": lock["info"], "packages": {}}))


def prepare_runtime() -> None:
    """Fill the cache with the runtime, which needs Node but no Python package."""
    ensure_node_modules()
    with tempfile.TemporaryDirectory() as scratch:
        write_runtime(Path(scratch, "runtime"))


def archives(scratch: Path) -> Path:
    """Give the folder that holds game.zip, pages.zip and room.zip."""
    sources = scratch / "python"
    shutil.copytree(ROOT / "game", sources / "game", ignore=shutil.ignore_patterns(*_NOT_SENT))

    def make(out: Path) -> None:
        _compile("game", {"/in": sources, "/out": out, "/base": _base_library()})

    return cached("game", [_BYTECODE, *files_under(sources)], make)


def _base_library() -> Path:
    def make(out: Path) -> None:
        _compile("base", {"/in": PYSCRIPT / "src" / "stdlib" / "pyscript", "/out": out})

    return cached("stdlib", [_BYTECODE], make)


def _compile(step: str, mounts: dict[str, Path]) -> None:
    modules = cached("modules", [_BYTECODE], lambda _empty: None)
    node("pyodide.mjs", script=_BYTECODE, mounts=mounts | {"/modules": modules}, step=step)
