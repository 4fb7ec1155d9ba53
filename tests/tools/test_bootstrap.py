import re

import pytest

from tools.bootstrap import ROOT, ensure_node_modules


def test_a_missing_node_is_said_plainly(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="node is not on PATH"):
        ensure_node_modules()


def test_the_lock_files_name_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
    for lock in (ROOT / "tools" / "locks").iterdir():
        assert not re.search(r"://|index-url", lock.read_text())
