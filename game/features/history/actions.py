"""Opens the list of past hands, a replay, and the pages that a replay leads to."""

from functools import cached_property

from game.features.coach.actions import open_review
from game.features.coach.course import Practice
from game.features.coach.pages.review import whose_review
from game.features.history import pages
from game.features.history.files import OpenDealPage
from game.features.history.intents import HistoryCommand, HistoryIntent
from game.features.history.page_intents import (
    ChooseSeat,
    ListCommand,
    OpenHand,
    ReplayCommand,
    ReplayIntent,
    SlideReplay,
    StepReplay,
    TurnFaceUp,
)
from game.features.history.past_hand import PastHand
from game.features.history.replay import Replay
from game.features.history.share import SharePage
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.match.state import MatchState
from game.rules.hand import Hand
from game.storage.notices import Notice, NoticeKind
from game.tasks import Progress
from game.ui.address import change_query
from game.ui.dialog import Page
from game.ui.dom import Node
from game.ui.feature import Pages
from game.ui.intents import LookBack, OpenFairness
from game.ui.progress import SlowContent

_LISTED = 20


class HistoryPages(Pages):
    """Opens the pages of past hands.

    Each page holds its own state and handler, so that one opened later cannot disturb it.
    """

    def act(self, intent: HistoryIntent) -> None:
        match intent:
            case HistoryCommand.GAMES:
                self._open_list()
            case HistoryCommand.OPEN_A_DEAL:
                self._deal_page.open()
            case OpenFairness():
                self.dialog.open(pages.trust_page)
            case LookBack():
                self._look_back(intent)

    def follow_link(self, link: dict[str, str]) -> None:
        self.screens.show_menu_behind()
        if "hand" not in link:
            self._open_list()
            return
        change_query(hand=link["hand"])
        try:
            self._open_replay(Replay(PastHand(read_code(link["hand"]), is_shared=True), False))
        except FormatError as error:
            self._refuse(error)

    @cached_property
    def _deal_page(self) -> OpenDealPage:
        return OpenDealPage(self.shell, self._open_replay)

    def _open_list(self) -> None:
        history, wanted, listed = self.profile.history, _LISTED, list[HandRecord]()

        async def read(progress: Progress) -> int:
            archive = await history.open(progress)
            listed[:] = await archive.latest(wanted)
            return len(archive)

        def act(intent: ListCommand | OpenHand) -> None:
            nonlocal wanted
            if isinstance(intent, OpenHand):
                self._open_record(listed[-1 - intent.at])
            else:
                wanted += min(wanted, 10 * _LISTED)
                self.dialog.refresh()

        def section(total: int) -> list[Node]:
            return [pages.hand_list(listed, total, self.profile.settings)]

        def draw() -> Page:
            parts = content.drawn((history.edition, wanted), section, stale=True)
            return pages.games_page(parts)._replace(handler=act)

        content = SlowContent(self.dialog, self.clock, read, _("Reading your hands…"))
        self.dialog.open(draw)

    def _open_record(self, record: HandRecord) -> None:
        try:
            self._open_replay(Replay(PastHand.of_record(record), face_up=True))
        except FormatError as error:
            self._refuse(error)

    def _open_replay(self, replay: Replay) -> None:
        def act(intent: ReplayIntent) -> None:
            match intent:
                case StepReplay(by):
                    replay.go(replay.at + by)
                case SlideReplay(to):
                    replay.go(int(to))
                case ChooseSeat(seat):
                    replay.seat = int(seat)
                    self.dialog.refresh()
                case TurnFaceUp(is_on):
                    replay.face_up = is_on
                    self.dialog.refresh()
                case ReplayCommand.REVIEW:
                    self._review(replay.past, replay.seat)
                case ReplayCommand.PLAY_FROM_HERE:
                    self._practise(replay, replay.position)
                case ReplayCommand.PLAY_THE_DEAL:
                    self._practise(replay, Hand.start(replay.past.hand.deal))
                case ReplayCommand.SHARE:
                    self._share(replay.past, None)

        self.dialog.open(lambda: replay.page(self.profile.settings)._replace(handler=act))

    def _look_back(self, page: LookBack) -> None:
        """Open a page on the hand that has just ended."""
        local, screen, table = self.screens.local, self.screens.screen, self.screens.table
        if not (table and table.scene.phase.is_result) or (local and table.scene.leaving):
            return
        record = screen.last_hand() if screen else None
        past = PastHand.of_match(local.state) if local else record and PastHand.of_record(record)
        if past is None:
            return
        match page:
            case LookBack.REPLAY:
                self._open_replay(Replay(past, face_up=True, offers_share=False))
            case LookBack.REVIEW:
                self._review(past, past.owner)
            case LookBack.SHARE:
                is_a_match = local and local.state.id and not local.state.stage
                self._share(past, local.state if local and is_a_match else None)

    def _review(self, past: PastHand, seat: int) -> None:
        settings = self.profile.settings
        whose = whose_review(past.names(settings, past.reader), seat, past.is_shared)
        open_review(self.shell, past.hand, past.names(settings, seat), whose)

    def _practise(self, replay: Replay, hand: Hand) -> None:
        past = replay.past
        players = past.players_for_practice(replay.seat, self.profile.settings)
        self.screens.sit(Practice(hand, players, past.titles, past.in_character))

    def _share(self, past: PastHand, match: MatchState | None) -> None:
        hand = past.hand.renumbered(past.owner)
        self.dialog.open(SharePage(self.dialog, self.profile, hand, match).page)

    def _refuse(self, error: FormatError) -> None:
        self.dialog.close()
        self.profile.tell(Notice(NoticeKind.BAD_LINK, error))
