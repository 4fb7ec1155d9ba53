"""The notices that ship in the site: ours, and each licence that its package carries."""

from tools.bootstrap import ROOT
from tools.site.files import NODE_MODULES

_LICENCES = {
    "PyScript": "@pyscript/core/LICENSE",
    "svg-cards": "svg-cards/LICENSE",
    "DM Serif Display": "@fontsource/dm-serif-display/LICENSE",
    "Workbox": "workbox-core/LICENSE",
}


def notices() -> str:
    parts = {"President": ROOT / "LICENSE", "Other people's work": ROOT / "docs" / "third-party.md"}
    parts |= {f"Licence of {name}": NODE_MODULES / path for name, path in _LICENCES.items()}
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{path.read_text(encoding='utf-8')}"
        for title, path in parts.items()
    )
