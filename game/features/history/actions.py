"""Opens past games, a replay, and the pages that a replay or a result leads to."""

from functools import cached_property

from game.features.coach.course import Practice
from game.features.coach.pages.review import open_review, whose_review
from game.features.history import pages
from game.features.history.games import PastMatchPages
from game.features.history.intents import HistoryCommand, HistoryIntent
from game.features.history.open_deal import OpenDealPage
from game.features.history.page_intents import (
    ChooseSeat,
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
from game.i18n.names import level_name
from game.i18n.switches import rules_name
from game.match.players import is_shared, table_level
from game.match.state import MatchState
from game.rules.hand import Hand
from game.storage.notices import Notice, NoticeKind
from game.table.scene import Phase, Scene
from game.ui.address import change_query
from game.ui.feature import Pages
from game.ui.intents import LookBack, OpenFairness
from game.ui.sharing.result import SharedResult, result_on


class HistoryPages(Pages):
    """Opens the pages of past hands.

    Each page holds its own state and handler, so that one opened later cannot disturb it.
    """

    def act(self, intent: HistoryIntent) -> None:
        match intent:
            case HistoryCommand.GAMES:
                self._games.open_list()
            case HistoryCommand.OPEN_A_DEAL:
                self._deal_page.open()
            case OpenFairness():
                self.dialog.open(pages.trust_page)
            case LookBack():
                self._look_back(intent)

    def follow_link(self, link: dict[str, str]) -> None:
        self.screens.show_menu_behind()
        if "hand" not in link:
            self._games.open_list()
            return
        change_query(hand=link["hand"])
        try:
            self._open_replay(Replay(PastHand(read_code(link["hand"]), is_shared=True), False))
        except FormatError as error:
            self._refuse(error)

    @cached_property
    def _deal_page(self) -> OpenDealPage:
        return OpenDealPage(self.shell, self._open_replay)

    @cached_property
    def _games(self) -> PastMatchPages:
        return PastMatchPages(self.shell, self._open_record)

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
                    self._share(replay.past)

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
        is_over = table.scene.phase is Phase.MATCH_OVER
        match page:
            case LookBack.REPLAY if is_over:
                self._games.open_match(table.scene.match.id)
            case LookBack.REPLAY:
                self._open_replay(Replay(past, face_up=True, offers_share=False))
            case LookBack.REVIEW:
                self._review(past, past.owner)
            case LookBack.SHARE:
                state = local.state if local and local.state.id and not local.state.stage else None
                self._share(self._result(table.scene) if is_over else past, state)

    def _review(self, past: PastHand, seat: int) -> None:
        settings = self.profile.settings
        whose = whose_review(past.names(settings, past.reader), seat, past.is_shared)
        names = past.names(settings, seat)
        open_review(self.shell, past.hand, names, whose, past.automatic, past.with_friends)

    def _practise(self, replay: Replay, hand: Hand) -> None:
        past = replay.past
        players = past.players_for_practice(replay.seat, self.profile.settings)
        automatic = frozenset(at for at in past.automatic if at < len(hand.moves))
        self.screens.sit(Practice(hand, players, past.titles, past.in_character, automatic))

    def _result(self, scene: Scene) -> SharedResult:
        """Give what is shared of the match that has just ended."""
        profile, local = self.profile, self.screens.local
        feature = self.shell.feature_of(scene.match.kind)
        if own := feature and feature.shared_result(profile, scene.match.id):
            return own
        subject = [rules_name(scene.sheet.rules, profile.settings)]
        if not is_shared(scene.match.players):
            subject.append(level_name(table_level(scene.match.players)))
        result = result_on(scene.sheet, self.screens.painter.names(scene), subject)
        return result._replace(remarks=(_("Assisted"),) * bool(local and local.state.assisted))

    def _share(self, what: PastHand | SharedResult, match: MatchState | None = None) -> None:
        shown = what.hand.renumbered(what.owner) if isinstance(what, PastHand) else what
        self.dialog.open(SharePage(self.shell, shown, match).page)

    def _refuse(self, error: FormatError) -> None:
        self.dialog.close()
        self.profile.tell(Notice(NoticeKind.BAD_LINK, error))
