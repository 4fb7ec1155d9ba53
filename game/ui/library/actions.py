"""What the buttons do on the pages of past hands, the daily deal, replay and sharing."""

from collections.abc import Callable

from game.i18n.language import _
from game.i18n.names import Names
from game.records import deal_file
from game.records.code import read_code, write_code
from game.records.errors import FormatError
from game.records.save import Save
from game.rules.hand import Hand
from game.session.daily import day_of
from game.session.home import Home
from game.session.notices import Notice, Topic
from game.session.statistics import Filter
from game.ui import browser
from game.ui.coach.actions import Coach
from game.ui.dom import Js, by_id
from game.ui.library import pages
from game.ui.library.replay import Replay
from game.ui.library.statistics import statistics_page
from game.ui.stage import Stage

_LISTED = 20


class Library:
    def __init__(self, home: Home, stage: Stage, coach: Coach) -> None:
        self._home, self._stage, self._sheet, self._coach = home, stage, stage.sheet, coach
        self.replay: Replay | None = None
        self._filter, self._listed, self._whole = Filter(), _LISTED, True
        self.actions: dict[str, Callable[[str], None]] = {
            "games": lambda _value: self._open_games(),
            "more-hands": lambda _value: self._list_more(),
            "statistics": lambda _value: self._open_statistics(),
            "trust": lambda _value: stage.sheet.open(pages.trust_page),
            "daily": lambda _value: self.open_daily(),
            "play-daily": lambda _value: stage.sit(home.begin_daily()),
            "daily-result": lambda _value: self.open_daily(home.daily.value),
            "replay": lambda _value: self._look_back(self.open_replay),
            "review": lambda _value: self._look_back(self._review),
            "review-replay": lambda _value: self._review(self.replay),
            "replay-code": lambda code: self.open_code(code, shared=False),
            "replay-step": lambda step: self._go(int(step), relative=True),
            "replay-go": lambda at: self._go(int(at), relative=False),
            "practise-here": lambda _value: self._practise(from_the_deal=False),
            "practise-deal": lambda _value: self._practise(from_the_deal=True),
            "share": lambda _value: self._open_share(),
            "copy": lambda _value: self._copy(),
            "send": lambda _value: browser.send(by_id("shared-text").element.value),
            "download-deal": lambda _value: self._download_deal(),
        }

    @property
    def _names(self) -> Names:
        return Names(self._home.settings)

    def pick(self, field: str, value: str | bool) -> bool:
        """Apply a control of one of these pages, and tell whether `field` was one."""
        page, _dash, name = field.partition("-")
        if page == "filter":
            kind: Js = type(getattr(self._filter, name))
            self._filter = self._filter._replace(**{name: kind(value)})
        elif page == "replay" and self.replay:
            setattr(self.replay, name, int(value) if name == "seat" else value)
        elif page == "share":
            self._whole = value == "whole"
        else:
            return False
        self._sheet.refresh()
        return True

    # Past hands

    def _open_games(self) -> None:
        history, self._listed = self._home.history, _LISTED
        self._sheet.open(lambda: pages.games_page(history.entries(), self._listed, self._names))

    def _list_more(self) -> None:
        self._listed *= 2
        self._sheet.refresh()

    def _open_statistics(self) -> None:
        entries = self._home.history.entries()
        if entries and not self._filter.of(entries):
            self._filter = Filter(entries[-1].rules.players, assisted=entries[-1].assisted)
        self._sheet.open(
            lambda: statistics_page(entries, self._filter, self._names, self._coach.progress)
        )

    def open_daily(self, save: Save | None = None) -> None:
        """Show the daily deal that is due, or that of `save`, which has just ended."""
        home = self._home
        day, saved = (save and day_of(save)) or home.daily_due(), home.daily.load()
        begun, link = bool(saved and day_of(saved) == day), browser.link("daily")
        days = home.days.load() or {}
        self._sheet.open(lambda: pages.daily_page(day, days, begun, link, browser.can_send()))

    # Replay and sharing

    def open_code(self, code: str, shared: bool) -> None:
        try:
            self.open_replay(Replay(read_code(code), face_up=not shared, shared=shared))
        except FormatError as error:
            self._sheet.close()
            self._home.tell(Notice(Topic.BAD_LINK, error))

    def open_replay(self, replay: Replay) -> None:
        self.replay = replay
        self._sheet.open(lambda: replay.page(Names(self._home.settings, replay.turned)))

    def _look_back(self, open_page: Callable[[Replay], None]) -> None:
        """Open a page on the hand that has just ended."""
        if (sitting := self._stage.table.sitting) and sitting.is_listening:
            open_page(Replay(sitting.save.hand, True, turned=self._stage.table.names.turned))

    def _review(self, replay: Replay | None) -> None:
        if replay:
            self._coach.open_review(replay.hand, replay.seat, replay.shared, replay.turned)

    def _go(self, to: int, relative: bool) -> None:
        if self.replay:
            self.replay.go(to + self.replay.at * relative)

    def _practise(self, from_the_deal: bool) -> None:
        if replay := self.replay:
            hand = Hand.start(replay.hand.deal) if from_the_deal else replay.position
            self._stage.sit(self._home.begin_practice(hand, replay.seat, replay.turned))

    def _shared(self, replay: Replay) -> Hand:
        return replay.hand if self._whole else Hand.start(replay.hand.deal)

    def _open_share(self) -> None:
        if replay := self.replay:
            self._sheet.open(
                lambda: pages.share_page(
                    browser.link(f"hand={write_code(self._shared(replay))}"),
                    self._whole,
                    browser.can_send(),
                )
            )

    def _copy(self) -> None:
        box, status = by_id("shared-text"), by_id("copy-status")
        box.element.select()
        by_hand = _("The text is selected: copy it from the box.")
        browser.copy(box.element.value, lambda done: status.text(_("Copied") if done else by_hand))

    def _download_deal(self) -> None:
        if self.replay:
            browser.download(
                "president-deal.txt", deal_file.write_deal_file(self._shared(self.replay))
            )
