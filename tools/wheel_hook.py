"""Builds the site into the wheel, so that `presidente` needs no Node once installed."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.build import build

        self._folder = tempfile.TemporaryDirectory()
        site = Path(self._folder.name, "site")
        build(site)
        build_data["force_include"][str(site)] = "game/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
