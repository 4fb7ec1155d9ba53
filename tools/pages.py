"""A server on loopback that behaves as GitHub Pages does, for tests and benchmarks.

It serves sites under sub-paths, gzips what Pages gzips, lets browsers cache for ten minutes, and
gives every file a new ETag at each deployment. For a test that is not about loading, it can send
each `.bin` unpacked, as the service worker stores it, which spares the page a third of its start.
"""

import gzip
import lzma
import threading
import time
from collections.abc import Callable
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from game.cli.serve import MIME_TYPES, Server

_ALREADY_COMPRESSED = (".zip", ".png", ".jpg")


@cache
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 5)


@cache
def _unpacked(data: bytes) -> bytes:
    return lzma.decompress(data)


class Pages:
    def __init__(self, **sites: Path) -> None:
        self.unpacks = False
        self.sent: list[tuple[str, int]] = []
        """The path and size, headers included, of every response."""
        self.faults: dict[str, Callable[[_Handler], object]] = {}
        """What to do instead of answering, for any path that holds the key."""
        self.sites: dict[str, tuple[Path, str]] = {}
        for name, folder in sites.items():
            self.deploy(name, folder)
        self._server = Server(("127.0.0.1", 0), lambda *arguments: _Handler(self, *arguments))
        self.origin = f"http://localhost:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def deploy(self, name: str, folder: Path) -> None:
        self.sites[name] = (folder, f'"{time.time_ns():x}"')

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def total(self) -> int:
        return sum(size for _, size in self.sent)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, pages: Pages, *arguments: Any) -> None:
        self._pages = pages
        super().__init__(*arguments)

    def do_GET(self) -> None:
        name, _, rest = self.path.partition("?")[0].lstrip("/").partition("/")
        for part, fault in self._pages.faults.items():
            if part in self.path:
                fault(self)
                return
        folder, etag = self._pages.sites.get(name, (None, ""))
        path = folder and folder / (f"{rest}index.html" if rest.endswith("/") or not rest else rest)
        if not path or ".." in rest or path.name.startswith(".") or not path.is_file():
            self.answer(404, b"Not found", {"Content-Type": "text/plain"})
            return
        headers = {"Content-Type": MIME_TYPES[path.suffix], "Cache-Control": "max-age=600"}
        headers |= {"ETag": etag, "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == etag:
            self.answer(304, b"", headers)
        elif self._pages.unpacks and path.suffix == ".bin":
            kind = "application/wasm" if path.stem.endswith(".asm") else headers["Content-Type"]
            unpacked = {"Content-Type": kind, "X-Unpacked": "1"}
            self.answer(200, _unpacked(path.read_bytes()), headers | unpacked)
        elif path.suffix in _ALREADY_COMPRESSED or "gzip" not in self.headers.get(
            "Accept-Encoding", ""
        ):
            self.answer(200, path.read_bytes(), headers)
        else:
            self.answer(200, gzipped(path.read_bytes()), headers | {"Content-Encoding": "gzip"})

    do_HEAD = do_GET  # noqa: N815

    def answer(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for header, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(header, value)
        self.end_headers()
        # Pages' own headers come to some 600 bytes.
        self._pages.sent.append((self.path, len(body) + 600))
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""
