"""A hand, move by move, with every card face up or as one seat saw it."""

from dataclasses import replace
from math import ceil

from game.features.history.page_intents import (
    ChooseSeat,
    ReplayCommand,
    SlideReplay,
    StepReplay,
    TurnFaceUp,
)
from game.features.history.past_hand import PastHand
from game.formats.settings import Settings
from game.i18n.cards import card_count, exact_name
from game.i18n.felt import lock_words, order_words
from game.i18n.language import _
from game.i18n.names import Names
from game.i18n.switches import rule_tags, rules_name
from game.rules.events import Invoked
from game.rules.hand import Hand
from game.rules.table import Table
from game.rules.titles import title
from game.table.announcements import announce
from game.table.arrangement import arranged
from game.table.news import Reseated
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, flag, h
from game.ui.widgets import avatar, button, card_row, dropdown, step_buttons, toggle

_ROOMY = 6
"""More seats than this are drawn smaller, so that a phone shows them all."""
_CROWDED = 8
"""With more seats than this, only the tops of the cards show."""
_ACROSS = 19
"""The most cards in a row."""


class Replay:
    """Draws a hand after any number of moves, with the controls that step through it."""

    def __init__(
        self, past: PastHand, face_up: bool, at: int = 0, offers_share: bool = True
    ) -> None:
        """Begin after `at` moves. A result has its own Share button, so its replay has none."""
        self.past, self.face_up, self.at, self._offers_share = past, face_up, at, offers_share
        self.seat = past.owner
        """The seat that the player would take in practice."""
        hand = past.hand
        self._steps = hand.timeline()
        self._names: Names | None = None
        self._pile, self._hands = h("div.replay-pile"), h("ol.replay-hands")
        self._words = h("p", id="replay-words", role="status")
        self._terms = h("p.help", id="replay-terms")
        self._slider = h("input.slider", type="range", id="replay-at", min=0, max=len(hand.moves))
        self._back = self._onward = self._from_here = h("span")

    @property
    def position(self) -> Hand:
        return self._steps[self.at][0]

    def page(self, settings: Settings) -> Page:
        rules = self.past.hand.deal.rules
        self._names = names = self.past.names(settings, self.past.reader)
        self._slider.set(aria_label=_("Move"), data_input=tie(SlideReplay))
        self._back, self._onward = step_buttons(
            StepReplay, "replay", _("Previous move"), _("Next move")
        )
        self._from_here = button(
            ReplayCommand.PLAY_FROM_HERE, _("Play from here"), kind="primary", id="practise-here"
        )
        seats = ((str(seat), names.seat(seat)) for seat in range(rules.players))
        controls = h(
            "div.replay-controls",
            self._back,
            self._slider,
            self._onward,
            hidden=not self.past.hand.moves,
        )
        sender = _("The seat marked “{name}” is that of whoever shared the hand.")
        most = max(len(cards) for hand, _events in self._steps for cards in hand.hands)
        rows = ceil(most / _ACROSS)
        self.go(self.at)
        return Page(
            _("A shared hand") if self.past.is_shared else _("Replay"),
            [
                h(
                    "div.replay",
                    self._hands,
                    # Above the words, whose length would move them.
                    controls,
                    h("div.replay-now", self._pile, h("div", self._words, self._terms)),
                    data_crowded=rules.players > _ROOMY,
                    data_large=rules.players > _CROWDED,
                ).style(rows=rows, across=ceil(most / rows), half=ceil(rules.players / 2)),
                h("div.actions.replay-actions", self._from_here, *self._other_buttons()),
                h(
                    "div",
                    toggle("replay-face_up", _("All cards face up"), self.face_up, make=TurnFaceUp),
                    dropdown(
                        "replay-seat",
                        _("Play or review as"),
                        seats,
                        str(self.seat),
                        make=ChooseSeat,
                    ),
                ),
                h("p.help", sender.format(name=names.seat(0)), hidden=not self.past.is_shared),
                h("p.help", " · ".join((rules_name(rules), *rule_tags(rules)))),
            ],
        )

    def go(self, at: int) -> None:
        """Show the position after `at` moves, leaving the controls in place under the finger."""
        self.at = at = min(max(at, 0), len(self._steps) - 1)
        if (names := self._names) is None:
            return
        hand, events = self._steps[at]
        table, view = hand.table, replace(hand.view(self.past.owner), seat=self.past.reader)
        just_ended = table.last_trick if table.moves else None
        top = table.trick.top or (just_ended.top if just_ended else ())
        self._pile.fill(card_row(top, view.rules) if top else None)
        news = events or (Reseated(),) * bool(hand.deal.circle)
        told = [_("The deal.")] * (at == 0) + [announce(item, view, names) for item in news]
        self._words.text(" ".join(filter(None, told)))
        self._terms.text(_terms(table))
        self._hands.fill(*(self._row(hand, seat, names) for seat in table.circle))
        self._slider.element.value = at
        self._slider.set(
            aria_valuetext=_("{n} of {total}").format(n=at, total=len(self._steps) - 1)
        )
        self._back.set(aria_disabled=flag(at == 0))
        self._onward.set(aria_disabled=flag(at == len(self._steps) - 1))
        self._from_here.set(disabled=hand.turn is None or not hand.hands[self.seat])

    def _other_buttons(self) -> list[Node]:
        offered = (
            (ReplayCommand.PLAY_THE_DEAL, _("Play this deal again"), "practise-deal", True),
            (ReplayCommand.REVIEW, _("Review"), "review-replay", bool(self.past.hand.moves)),
            (ReplayCommand.SHARE, _("Share"), "share", self._offers_share),
        )
        return [button(what, label, kind="quiet", id=id_) for what, label, id_, on in offered if on]

    def _is_bankrupt(self, seat: int) -> bool:
        return any(Invoked(seat, "bankruptcy") in events for _hand, events in self._steps)

    def _row(self, hand: Hand, seat: int, names: Names) -> Node:
        table, titles, cards = hand.table, hand.deal.titles, hand.hands[seat]
        players = len(hand.hands)
        if seat in table.finished and not cards:
            shown = h("span.help", names.title_at(table.finished.index(seat), players))
        elif not cards:
            shown = h("span.help", _("Bankrupt") if self._is_bankrupt(seat) else _("Fouled"))
        elif self.face_up or seat == self.past.owner:
            held = sum(arranged(hand.view(seat), names.settings.by_suit), ())
            shown = card_row(held, table.rules).set(aria_label=exact_name(held, table.rules))
        else:
            backs = (h("span.face.back") for _card in cards)
            shown = h("span.cards", *backs, role="img", aria_label=card_count(len(cards)))
        hat = title(titles[seat], players) if titles else None
        who = h(
            "span.player",
            avatar(names.face(seat), hat, outfit=names.outfit(seat)),
            h("b", names.seat(seat)),
        )
        return h("li", who, shown, aria_current="true" if hand.turn == seat else None)


def _terms(table: Table) -> str:
    """Say what the next play must keep to, besides the last one."""
    trick = table.trick
    lock = lock_words(trick.suits, table.rules) if trick.suits else ""
    turned = trick.flipped or table.reversed
    order = f"{order_words(table.reversed, trick.flipped)[1]}." if turned else ""
    return f"{lock} {order}".strip() if table.turn is not None else ""
