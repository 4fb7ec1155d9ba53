"""What the buttons do on the pages of past hands, the daily deal, replay and sharing."""

from collections.abc import Callable
from datetime import date

from game.bots.levels import LEVELS
from game.features.coach.actions import Coach
from game.features.coach.course import Practice
from game.features.coach.opponents import level_at
from game.features.coach.pages.review import whose_review
from game.features.daily.pages import daily_page, experts_score, give_up_question
from game.features.daily.results import daily_match, day_of
from game.features.history import pages
from game.features.history.replay import Replay
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.history import HandRecord
from game.i18n.language import _
from game.match.faces import Cast
from game.match.kinds import CHALLENGE, DAILY, LINKED, OWN
from game.match.players import PERSON, Player, Players, against
from game.match.state import MatchState
from game.match.unattended import playing_match
from game.ports import Clock, Work
from game.rules.hand import Hand
from game.storage.notices import Notice, NoticeKind
from game.storage.profile import Profile
from game.storage.recorder import StoredMatch
from game.tasks import Progress
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import by_id
from game.ui.progress import SlowContent
from game.ui.screens import Screens


class Library:
    """Each page holds its own state and actions, so that one opened later cannot disturb it."""

    def __init__(self, profile: Profile, screens: Screens, clock: Clock, coach: Coach) -> None:
        self._profile, self._screens, self._sheet, self._coach = (
            profile,
            screens,
            screens.sheet,
            coach,
        )
        self._clock = clock
        self.actions: dict[str, Callable[[str], None]] = {
            "trust": lambda _value: screens.sheet.open(pages.trust_page),
            "daily": lambda _value: self.open_daily(),
            "play-daily": lambda _value: self._ask_to_play_daily(),
            "begin-daily": lambda _value: self._play_daily(),
            "finish-daily": lambda _value: screens.sit(StoredMatch(profile, DAILY)),
            "daily-result": lambda _value: self.open_daily(profile.daily.match.value),
            "replay": lambda _value: self._look_back(self.open_replay),
            "review": lambda _value: self._look_back(self._review),
            "share-result": lambda _value: self._look_back(self._share_result),
            "continue-challenge": lambda _value: screens.sit(StoredMatch(profile, CHALLENGE)),
            "copy": lambda _value: self._copy(),
            "send": lambda _value: browser.send(by_id("shared-text").element.value),
        }

    # Past hands

    def open_entry(self, entry: HandRecord) -> None:
        known = (entry.level,) * (entry.rules.players - 1)
        players = against(known) if entry.level in LEVELS else ()
        self._open_code(entry.code, False, players, entry.cast)

    def open_daily(self, save: MatchState | None = None) -> None:
        """Show today's deal, with the result of `save` if that has just ended."""
        daily, today, day = self._profile.daily, self._profile.world.today, save and day_of(save)

        def shown() -> date:
            return day or today()

        def expert_plays(_progress: Progress) -> Work[MatchState]:
            return playing_match(daily_match(shown()), "expert")

        label = _("The expert is playing your cards…")
        expert = SlowContent(self._sheet, self._clock, expert_plays, label)
        self._sheet.open(
            lambda: daily_page(
                daily, today(), shown(), lambda: expert.drawn(shown(), experts_score)
            )
        )

    def _ask_to_play_daily(self) -> None:
        daily = self._profile.daily
        if (left := daily.unfinished()) and left != self._profile.world.today():
            self._sheet.open(lambda: give_up_question(left, bool(self._profile.forfeit(DAILY))))
        else:
            self._play_daily()

    def _play_daily(self) -> None:
        self._profile.daily.begin()
        self._screens.sit(StoredMatch(self._profile, DAILY))

    # Replay and sharing

    def open_shared(self, code: str) -> None:
        self._open_code(code, True, ())

    def _open_code(self, code: str, shared: bool, players: Players, cast: Cast = ()) -> None:
        try:
            self.open_replay(Replay(read_code(code), not shared, 0, shared, players, cast))
        except FormatError as error:
            self._refuse_link(error)

    def open_replay(self, replay: Replay) -> None:
        def pick(name: str, value: object) -> None:
            setattr(replay, name, value)
            self._sheet.refresh()

        actions: dict[str, Callable[[str], None]] = {
            "replay-step": lambda step: replay.go(replay.at + int(step)),
            "replay-go": lambda at: replay.go(int(at)),
            "replay-seat": lambda seat: pick("seat", int(seat)),
            "replay-face_up": lambda on: pick("face_up", bool(on)),
            "review-replay": lambda _value: self._review(replay),
            "practise-here": lambda _value: self._practise(replay, replay.position),
            "practise-deal": lambda _value: self._practise(replay, Hand.start(replay.hand.deal)),
            "share": lambda _value: self._open_share(replay),
        }

        def draw() -> Page:
            return replay.page(replay.names(self._profile.settings, replay.me))._replace(
                actions=actions
            )

        self._sheet.open(draw)

    def _look_back(self, open_page: Callable[[Replay], None]) -> None:
        """Open a page on the hand that has just ended."""
        game, place, table = self._screens.game, self._screens.place, self._screens.table
        if table and table.scene.phase.is_result and (place or not table.scene.leaving):
            save = game.save if game else None
            replay = save and Replay(save.hand, True, players=save.players, cast=save.cast)
            if replay := place.replay() if place else replay:
                replay.offers_share = False
                open_page(replay)

    def _review(self, replay: Replay) -> None:
        settings, seat = self._profile.settings, replay.seat
        whose = whose_review(replay.names(settings, replay.me), seat, replay.shared)
        self._coach.open_review(replay.hand, replay.names(settings, seat), whose)

    def _practise(self, replay: Replay, hand: Hand) -> None:
        """Seat the bots that played the hand; where a person did, one like the rest."""
        known = [player.level for player in replay.players]
        usual = next(filter(None, known), self._profile.settings.levels[0])
        players = [
            Player(known[seat] or usual) if known else Player(level_at(replay.hand, seat, usual))
            for seat in range(len(hand.hands))
        ]
        players[replay.seat] = PERSON
        self._screens.sit(Practice(hand, tuple(players), replay.cast))

    def _share_result(self, replay: Replay) -> None:
        if game := self._screens.game:
            kind, save = game.recorder.kind, game.save
            match = save if kind in (OWN, LINKED, DAILY, CHALLENGE) else None
            self._open_share(replay, match, kind is OWN and not save.score_sheet.winners())
        else:
            self._open_share(replay)

    def _open_share(
        self, replay: Replay, match: MatchState | None = None, secret: bool = False
    ) -> None:
        from game.features.history.share import Share

        hand, name = replay.hand.renumbered(replay.owner), self._profile.settings.name
        self._sheet.open(Share(self._sheet, hand, match, name, secret).page)

    def open_challenge(self, code: str) -> None:
        from game.features.challenge.pages import open_challenge

        try:
            open_challenge(code, self._profile, self._screens)
        except FormatError as error:
            self._refuse_link(error)

    def _refuse_link(self, error: FormatError) -> None:
        self._sheet.close()
        self._profile.tell(Notice(NoticeKind.BAD_LINK, error))

    def _copy(self) -> None:
        box, status = by_id("shared-text"), by_id("copy-status")
        box.element.select()
        by_hand = _("The text is selected: copy it from the box.")
        browser.copy(box.element.value, lambda done: status.text(_("Copied") if done else by_hand))
