"""The words of a playout: what came of each trick, and how the two lines were played."""

from game.features.coach.playout import Playout, ShownTrick
from game.i18n.language import _, listed, ngettext
from game.i18n.names import Names
from game.rules.events import Event, Gave, HandEnded, Invoked, Revolted, TrickEnded, WentOut
from game.rules.view import View
from game.table.announcements import announce, stamp

_MOST_NAMED = 2


def trick_text(trick: ShownTrick, names: Names) -> str:
    """Say which rules a trick brought in, who went out, and who takes the lead."""
    view, events = trick.after, trick.events
    stamps = (stamp(e, view, names) for e in events if isinstance(e, Revolted | Invoked))
    rules = [text if text.endswith("!") else f"{text}." for text in stamps if text]
    out = [e.seat for e in events if isinstance(e, WentOut) and e.seat != view.seat]
    parts = (*dict.fromkeys(rules), _going_out(out, names), _ending(events, view, names))
    return " ".join(filter(None, parts))


def _going_out(seats: list[int], names: Names) -> str:
    if len(seats) > _MOST_NAMED:
        return _("{n} players go out.").format(n=len(seats))
    text = ngettext("{names} goes out.", "{names} go out.", len(seats))
    return text.format(names=listed(map(names.seat, seats))) if seats else ""


def _ending(events: tuple[Event, ...], view: View, names: Names) -> str:
    if WentOut(view.seat, None) in events:
        return _("You go out on a forbidden card.")
    if view.seat in view.table.fouled:
        return _("You go bankrupt.")
    if not view.hand:
        return _("You go out!")
    match events[-1]:
        case TrickEnded(leader=leader) if leader == view.seat:
            return _("You take the lead.")
        case TrickEnded(leader=leader):
            return _("{name} takes the lead.").format(name=names.seat(leader))
        case HandEnded():
            return _("You are left with cards.")
        case Gave() as gift:
            return announce(gift, view, names)
        case _:
            return ""


def step_name(playout: Playout, at: int) -> str:
    """Name a step, counting the tricks from the decision."""
    number = at + (playout.before.gift is None)
    return _("Trick {n}").format(n=number) if number else _("The exchange")


def method_text(playout: Playout, place: int, names: Names) -> str:
    """Say who plays the two lines, and that the real hand ended with the seat in `place`."""
    text = _("Here the expert plays on for everyone. You really finished as {title}.")
    return text.format(title=names.title_at(place, len(playout.before.hands)))
