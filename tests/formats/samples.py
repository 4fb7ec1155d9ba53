"""Reads each sample in tests/fixtures by the reader that its name stands for."""

from game.features.career.stars import STARS
from game.features.coach.learning import LEARNING
from game.features.coach.mistakes import MISTAKES
from game.features.coach.summaries import REVIEWS
from game.features.daily.expert import EXPERT_RESULTS
from game.features.daily.results import DAYS
from game.features.profile.explained import EXPLAINED
from game.features.room.messages import SNAPSHOT
from game.features.room.stored import GUEST_STATE, HOST_STATE
from game.formats.backup import read_backup, write_backup
from game.formats.challenge_code import read_challenge, write_challenge
from game.formats.deal_file import read_deal_file, write_deal_file
from game.formats.hand_code import write_code
from game.formats.hand_record import HANDS
from game.formats.match import MATCH
from game.formats.pasted import read_pasted
from game.formats.settings import SETTINGS
from game.formats.update import UPDATE
from game.storage.merge import backup_formats
from game.storage.profile import OWN_IDS
from game.tasks import finish
from tests.fakes import Tab
from tests.helpers import FIXTURES

FORMATS = {
    "career": STARS.format,
    "daily": DAYS.format,
    "expert": EXPERT_RESULTS,
    "history": HANDS,
    "learning": LEARNING.format,
    "match": MATCH,
    "mistakes": MISTAKES.format,
    "player": OWN_IDS.format,
    "rating": EXPLAINED.format,
    "reviews": REVIEWS.format,
    "room-hosting": HOST_STATE,
    "room-snapshot": SNAPSHOT,
    "room-visit": GUEST_STATE,
    "settings": SETTINGS,
    "update": UPDATE,
}
_OTHERS = {
    "backup": (
        lambda text: finish(read_backup(text.encode(), _IN_A_BACKUP)),
        lambda backup: write_backup(backup, _IN_A_BACKUP),
    ),
    "challenge": (
        lambda text: [read_challenge(link.split("=")[1]) for link in text.split()],
        lambda challenges: " ".join(map(write_challenge, challenges)),
    ),
    "deal": (read_deal_file, write_deal_file),
    "link": (read_pasted, write_code),
}
_CODECS = _OTHERS | {name: (kind.read, kind.write) for name, kind in FORMATS.items()}
_IN_A_BACKUP = backup_formats(Tab().profile)
_TESTED_APART = ("browser", "linked-matches", "profile", "replay", "requests", "seeds")

NAMES = sorted(path.name for path in FIXTURES.iterdir() if not path.name.startswith(_TESTED_APART))
DOCUMENTS = [name for name in NAMES if name.startswith(tuple(FORMATS))]


def kind_of(name):
    return name.rpartition("-")[0]


def text_of(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def read_sample(name):
    return _CODECS[kind_of(name)][0](text_of(name))


def written_anew(name):
    return _CODECS[kind_of(name)][1](read_sample(name))
