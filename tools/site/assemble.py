"""Puts the site together. Every file that holds code is named for its content."""

import base64
import gzip
import hashlib
import re
import shutil
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path

from game.bots.expert.weights import POWERS
from game.i18n.language import LANGUAGES
from tools.bootstrap import ROOT, ensure_node_modules
from tools.site import catalogues, faces, page, runtime
from tools.site.channel import write_channel
from tools.site.files import digest, files_under, name_for_content, node
from tools.site.notices import notices
from tools.site.pictures import write_pictures

_SCRIPTS = ROOT / "game" / "ui" / "js"
_NOT_PRECACHED = (".nojekyll", "preview.jpg")
"""Play needs neither, and Pages may drop a dotfile, whose 404 would fail the installation."""


def assemble(out: Path, url: str, relays: Sequence[str]) -> None:
    """Build in a scratch folder, so that a failure leaves `out` as it was."""
    ensure_node_modules()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (site := scratch / "site").mkdir()
        _write_site(site, scratch, url, relays)
        write_worker(site)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)


def _write_site(site: Path, scratch: Path, url: str, relays: Sequence[str]) -> None:
    def write(name: str, text: str) -> Path:
        (site / name).write_bytes(text.encode())
        return site / name

    def source(name: str) -> str:
        return (ROOT / name).read_text(encoding="utf-8")

    def bundle(entry: Path, name: str, **define: object) -> str:
        node("bundle.mjs", entry=entry, out=site / name, define=define)
        return name_for_content(site / name)

    def archive(name: str) -> str:
        return name_for_content(shutil.copyfile(archives / name, site / name))

    catalogues.compile_into(compiled := scratch / "locale")
    runtime.write_runtime(site / "runtime")
    engine = name_for_content(site / "runtime")
    archives = runtime.archives(compiled, scratch)
    game = archive("game.zip")
    config = page.replace_once(source("pyscript.toml"), '"./runtime/', f'"./{engine}/')
    config = page.replace_once(config, '"./game.zip" =', f'"./{game}" =')
    renamed = {
        "pyscript.toml": name_for_content(write("pyscript.toml", config)),
        "game/ui/main.py": name_for_content(write("main.py", source("game/ui/main.py"))),
        "css/main.css": bundle(ROOT / "css" / "main.css", "main.css"),
        "img/hats/president.svg": write("icon.svg", source("img/hats/president.svg")).name,
    }

    binaries = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    fetched = [*(f"{engine}/{name}" for name in binaries), game, *list(renamed.values())[:2]]
    chunks = [f"{engine}/{path.name}" for path in sorted((site / engine).glob("*.js"))]
    later = {"qr": bundle(_SCRIPTS / "qr.js", "qr.js")}
    room, inside_room = None, []
    if relays:
        inside_room = write_channel(site / "room.js", relays)
        later["room"] = name_for_content(site / "room.js")
        room = {
            "styles": bundle(ROOT / "css" / "room.css", "room.css"),
            "archive": (name := archive("room.zip")),
            "size": (site / name).stat().st_size,
        }
    # Hosts do not compress a file of this kind.
    (site / POWERS.name).write_bytes(zlib.compress(POWERS.read_bytes(), 9))
    boot = {
        "weights": name_for_content(site / POWERS.name),
        "later": later,
        "room": room,
        "styles": name_for_content(write("faces.css", faces.stylesheet())),
        "version": digest(files_under(site)),
        "languages": list(LANGUAGES),
        "core": f"{engine}/core.js",
        "chunks": chunks,
        "modules": [f"{engine}/pyodide.mjs", f"{engine}/pyodide.asm.mjs"],
        "downloads": {name: _weights(site / name) for name in fetched},
    }
    renamed["game/ui/js/boot.js"] = bundle(_SCRIPTS / "boot.js", "boot.js", BUILD=boot)
    write("index.html", page.page(compiled, renamed, chunks, url, relays))
    write("manifest.webmanifest", page.manifest())
    write("notices.txt", notices(site / engine, inside_room))
    write(".nojekyll", "")
    write_pictures(site)


def _weights(path: Path) -> dict[str, int]:
    """Give a file's size, and roughly what a host sends of it, for the progress bar."""
    data = path.read_bytes()
    return {"size": len(data), "sent": len(gzip.compress(data, 1))}


def write_worker(site: Path) -> None:
    """Write sw.js. Each file is checked against its hash, so two versions can never mix."""
    files = []
    for path in files_under(site):
        name = path.relative_to(site).as_posix()
        if name not in (*_NOT_PRECACHED, "sw.js"):
            sha = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
            revision = None if re.search(r"-[0-9a-f]{10}[./]", name) else digest([path])
            files.append({"url": name, "revision": revision, "integrity": f"sha256-{sha}"})
    node("bundle.mjs", entry=_SCRIPTS / "sw.js", out=site / "sw.js", define={"FILES": files})
