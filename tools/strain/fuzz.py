"""Coverage-guided fuzzing of each reader, by Atheris, which needs Linux on x86-64."""

import os
import re
import sys
import tempfile
from functools import partial
from pathlib import Path

from tools.bootstrap import ROOT
from tools.strain.faults import require

_FOUND = ROOT / ".cache" / "fuzz"
_WATCHED = ("cli", "features.room", "formats", "match", "rules")


def run(count: int, seed: int, most_inputs: int = -1) -> str:
    """Fuzz each reader for `count` seconds, or until it has had `most_inputs`.

    Call this in a process that has not imported the game, for Atheris must see it imported.
    """
    try:
        import atheris
    except ImportError:
        sys.exit("Fuzzing needs Atheris, which is installed only on Linux for x86-64.")

    with atheris.instrument_imports(include=[f"game.{name}" for name in _WATCHED]):
        from tools.strain import readers
    _FOUND.mkdir(parents=True, exist_ok=True)
    lines = []
    for name, (_, samples) in readers.READERS.items():
        with tempfile.TemporaryDirectory() as corpus:
            for number, sample in enumerate(samples):
                Path(corpus, str(number)).write_bytes(sample)
            log = _FOUND / f"{name}.log"
            flags = [f"-max_total_time={count}", f"-seed={seed}", f"-artifact_prefix={_FOUND}/"]
            flags.append(f"-runs={most_inputs}")
            # The fuzzer ends its process when it is done.
            if (child := os.fork()) == 0:
                for stream in (1, 2):
                    os.dup2(
                        os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND), stream
                    )
                atheris.Setup([name, corpus, "-timeout=10", *flags], partial(readers.read, name))
                atheris.Fuzz()
                os._exit(0)
            status, told = os.waitpid(child, 0)[1], log.read_text(errors="replace")
        done = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", told)
        require(status == 0 and done, f"{name}:\n{told[-2000:]}")
        lines += [f"{name}: {int(done[1]):,} inputs, {done[2]} branches, no fault"] if done else []
    return "\n".join(lines)
