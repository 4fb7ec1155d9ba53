import os
import re
import subprocess
import sys
import zipfile
from urllib.request import urlopen

from tools.bootstrap import ROOT


def test_the_wheel_serves_the_whole_game_with_no_node_and_no_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    [wheel] = tmp_path.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("tools")]
    target = tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-index", "-t", target, wheel],
        check=True,
    )
    command = [target / "bin" / "presidente", "--no-browser", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(target), "PATH": ""}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            files = re.findall(r'url:"([^"]+)"', urlopen(f"{address}sw.js").read().decode())
            assert any(name.endswith(".wasm") for name in files)
            assert {urlopen(address + name).status for name in files} == {200}
        finally:
            server.terminate()
