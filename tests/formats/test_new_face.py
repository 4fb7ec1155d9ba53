"""The game with one more face, in a Python of its own, since the formats read the list once."""

import json
import re
import subprocess
import sys

from game.match.faces import FACES
from tests.formats.samples import NAMES, written_anew
from tests.helpers import FIXTURES

PROGRAM = """
import json
from game.match import faces
faces.BOTS["newcomer"] = "Nemo", faces.style_of("lion")
faces.FACES = tuple(faces.BOTS)

from game.formats.challenge_code import challenge_from, read_challenge, write_challenge
from game.table.scene import Phase
from tests.fakes import Tab, everything
from tests.formats.samples import NAMES, written_anew

tab = Tab()
tab.profile.change(face="newcomer")
state = tab.sit().play_to(Phase.HAND_OVER).game.state
backup = everything(Tab(tab.storage).profile)
worn = [
    backup.settings.face,
    backup.matches["match"].players[0].face,
    backup.hands[0].players[0].face,
    read_challenge(write_challenge(challenge_from(state, "", ""))).faces[0],
]
print(json.dumps([{name: written_anew(name) for name in NAMES}, worn]))
"""


def test_all_that_is_stored_or_linked_reads_the_same_and_the_new_face_is_stored_too():
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=FIXTURES.parents[1])
    samples, worn = json.loads(output)
    assert worn == ["newcomer"] * 4
    for name in NAMES:
        # It joins the settings' line-up of rivals, and nothing else.
        assert samples[name].count("newcomer") == name.startswith(("settings", "backup")), name
        assert re.sub(', ?"newcomer"', "", samples[name]) == written_anew(name), name


def test_the_faces_keep_the_positions_that_links_and_old_data_know_them_by():
    assert " ".join(FACES).startswith("lion fox owl bear bull cat duck panda rabbit koala")
