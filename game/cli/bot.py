"""`python3 -m game bot`: rebuild a seat's view from a request, and choose its move."""

from dataclasses import replace
from typing import Any

from game.bots.expert.appraisal import appraise
from game.bots.expert.network import shipped
from game.bots.expert.player import can_appraise
from game.bots.levels import choose
from game.cli.request import Request, RequestError, Stock, move_text, rank_letters, whole_number
from game.rules.cards import Cards
from game.rules.errors import IllegalMoveError, Objection
from game.rules.exchange import Gift, gifts_due
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.table import Table
from game.rules.titles import Titles
from game.rules.view import View

_last_replayed: dict[Table, Table] = {}
"""By its opening. A request mostly goes on from the one before, which need not be replayed."""


def answer(level: str, request: Request) -> dict[str, Any]:
    view = read_view(request)
    if level != "expert" or view.gift or not can_appraise(view.rules):
        return {"move": move_text(choose(level, view))}
    options = appraise(view, shipped())
    values = {move_text(option.cards): round(option.points, 3) for option in options}
    return {"move": move_text(options[0].cards), "values": values}


def read_view(request: Request) -> View:
    dealt = request.per_seat("dealt")
    rules = request.rules(len(dealt))
    seat, stock = request.seat("seat", rules.players), Stock(rules)
    table = _table(request, rules, dealt, stock)
    view = View(
        seat=seat,
        hand=stock.take(rank_letters(request.required("hand"), '"hand"'), '"hand"'),
        table=table,
        titles=_titles(request, rules.players),
        gave=_exchanged(request, rules, "gave"),
        got=_exchanged(request, rules, "got"),
    )
    if request.fields.get("give") is not None:
        return _giving(view, whole_number(request.fields["give"], '"give"', 1, 2))
    if view.turn is None:
        raise RequestError(Objection.HAND_OVER.value)
    if view.turn != seat:
        raise RequestError(f"it is the turn of seat {view.turn}, not of seat {seat}")
    if len(view.hand) != view.table.sizes[seat]:
        raise RequestError(
            f'"hand" has {len(view.hand)} cards, '
            f'but "dealt" and "moves" leave seat {seat} with {view.table.sizes[seat]}'
        )
    return view


def _table(request: Request, rules: Rules, dealt: list[object], stock: Stock) -> Table:
    most = len(pack(rules))
    sizes = tuple(whole_number(size, 'each of "dealt"', 1, most) for size in dealt)
    if sum(sizes) > most:
        raise RequestError(f'"dealt" adds up to {sum(sizes)} cards, but the pack holds {most}')
    opening = table = Table.opening(rules, sizes, request.seat("leader", rules.players))
    moves = [(stock.take(ranks, what), what) for ranks, what in request.moves()]
    if known := _last_replayed.pop(opening, None):
        laid = [move.cards for move in known.moves]
        table = known if laid == [cards for cards, _ in moves[: len(laid)]] else opening
    for cards, what in moves[len(table.moves) :]:
        try:
            if table.turn is not None and len(cards) > table.sizes[table.turn]:
                raise IllegalMoveError(Objection.NOT_HELD)
            table, _ = table.apply(cards)
        except IllegalMoveError as error:
            raise RequestError(f"{what} is illegal: {error}") from None
    _last_replayed.clear()
    _last_replayed[opening] = table
    return table


def _titles(request: Request, players: int) -> Titles | None:
    if request.fields.get("titles") is None:
        return None
    places = [
        whole_number(p, 'each of "titles"', 0, players - 1) for p in request.per_seat("titles")
    ]
    if sorted(places) != list(range(players)):
        raise RequestError(f'"titles" must hold each place from 0 to {players - 1} once')
    return tuple(places)


def _exchanged(request: Request, rules: Rules, key: str) -> Cards:
    ranks = rank_letters(request.fields.get(key, ""), f'"{key}"')
    if len(ranks) > 2:
        raise RequestError(f'"{key}" has {len(ranks)} cards, but a gift is two at most')
    return Stock(rules).take(ranks, f'"{key}"')


def _giving(view: View, count: int) -> View:
    if view.table.moves:
        raise RequestError('"give" is for the exchange, so "moves" must be empty')
    if len(view.hand) <= count:
        raise RequestError(f'"hand" has too few cards to give {count}')
    partners = (gift.to for gift in gifts_due(view.titles) if gift.seat == view.seat)
    to = next(partners, view.table.holders_after(view.seat)[0])
    return replace(view, gift=Gift(view.seat, to, count, forced=False))
