import threading
from urllib.request import urlopen

from game.cli.serve import bind


def test_the_server_is_on_loopback_moves_off_a_busy_port_and_sets_types_itself(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_: ("text/plain", None))
    (tmp_path / "a.mjs").write_text("")
    (tmp_path / "a.wasm").write_text("")
    with bind(tmp_path, 0) as first, bind(tmp_path, first.server_port) as second:
        assert second.server_address[0] == "127.0.0.1"
        assert second.server_port != first.server_port
        threading.Thread(target=second.serve_forever, daemon=True).start()
        types = []
        for name in ("a.mjs", "a.wasm"):
            with urlopen(f"http://127.0.0.1:{second.server_port}/{name}") as response:
                types.append(response.headers.get_content_type())
        second.shutdown()
    assert types == ["text/javascript", "application/wasm"]
