"""What went wrong, and what the player can do about it."""

from game.formats.errors import Cause, FormatError
from game.i18n.language import _
from game.rules.errors import Objection
from game.storage.notices import Notice, NoticeKind


def notice_text(notice: Notice) -> str:
    text = {
        NoticeKind.CANNOT_SAVE: _(
            "The game cannot save, because this browser’s storage is full or blocked. "
            "You can play on, but closing the page will lose your progress."
        ),
        NoticeKind.NO_ARCHIVE: _(
            "This browser’s archive of past hands is full or blocked, so some may not be shown. "
            "You can play on: new hands are kept with your match."
        ),
        NoticeKind.MATCH_SET_ASIDE: _(
            "Your saved match could not be opened, and has been kept aside."
        ),
        NoticeKind.SETTINGS_SET_ASIDE: _(
            "Your settings could not be read, and have been kept aside."
        ),
        NoticeKind.HISTORY_SET_ASIDE: _(
            "Part of your history could not be read, and has been kept aside."
        ),
        NoticeKind.BAD_LINK: _("This link could not be opened."),
        NoticeKind.AT_RISK: _(
            "This browser may erase your games after some days away. A backup keeps them safe."
        ),
    }[notice.topic]
    return f"{text} {error_text(notice.error)}" if notice.error else text


def error_text(error: FormatError) -> str:
    details = error.details
    if "objection" in details:
        details = details | {"why": _objection(Objection[details["objection"]])}
    text = _causes()[error.cause].format(**details)
    return _("Line {n}: {problem}").format(n=error.line, problem=text) if error.line else text


def _causes() -> dict[Cause, str]:
    return {
        Cause.DAMAGED: _("The data is damaged ({field})."),
        Cause.NEWER: _("A newer version of the game wrote the data: update to open it."),
        Cause.UNKNOWN_RULE: _("The rule “{name}” is unknown."),
        Cause.UNKNOWN_VALUE: _("“{value}” is not a known value of “{name}”."),
        Cause.NO_VALUE: _("Write “{name}=” and one of its values: {values}."),
        Cause.TWO_PRESETS: _("“{one}” and “{other}” are both presets: keep one of them."),
        Cause.PACK_COUNT: _(
            "That number of packs does not suit {players} seats. "
            "Two packs may be used from six seats, and must be from nine."
        ),
        Cause.TOO_LONG: _("“{name}” is longer than {limit} characters."),
        Cause.TOO_BIG: _("It is too big: the limit is {limit}."),
        Cause.CUT_OFF: _("The link is cut off: copy all of it."),
        Cause.NO_HAND: _("This link holds no hand: open it in a browser."),
        Cause.NOT_UNICODE: _("Its accents cannot be read: save the file again as UTF-8."),
        Cause.NOT_A_BACKUP: _("This is not a backup of the game."),
        Cause.NOT_A_DEAL: _("This is not a deal file: no line reads “President deal 1”."),
        Cause.A_PICTURE: _("This is a picture, not a deal file. Type the cards, or paste a link."),
        Cause.A_BACKUP: _(
            "This is a backup, not a deal file. To import it, go to My games, then Backup."
        ),
        Cause.UNKNOWN_LINE: _(
            "“{text}” is neither a Rules, Seat, Titles or Leader line, nor a move such as “2: 77”. "
            "If it is a remark, put “#” before it."
        ),
        Cause.LEFT_UNREAD: _(
            "“{text}” would be left unread, because a signature, a line of dashes or a code fence "
            "ends the deal above it. Remove that, or write “End” where the deal stops."
        ),
        Cause.MISSING_SEAT: _("The line “Seat {seat}:” is missing."),
        Cause.MISSING_LEADER: _("The line “Leader:” is missing."),
        Cause.REPEATED_LINE: _("“{name}” is given twice."),
        Cause.SEAT_COUNT: _("A deal needs 2 to 12 “Seat” lines, and this has {count}."),
        Cause.UNKNOWN_SEAT: _("There is no seat “{seat}”."),
        Cause.BAD_TITLES: _("“Titles” must list every seat once, from first place to last."),
        Cause.BAD_ORDER: _("“Order” must list every seat once, in the order of play."),
        Cause.TOO_FEW_CARDS: _("This seat has too few cards."),
        Cause.UNKNOWN_CARD: _(
            "“{card}” is not a card. Write cards like 7h, 10♠, K, or * for a joker."
        ),
        Cause.AMBIGUOUS_CARD: _(
            "“{card}” is ambiguous. Keep to one notation in the whole file, "
            "such as Kh, Rc or 12o, with any suit straight after its rank."
        ),
        Cause.TWO_READINGS: _(
            "“{text}” may mean “{one}” or “{other}”. Write the one that you mean."
        ),
        Cause.NOT_IN_PACK: _("The pack of these rules has no “{card}”."),
        Cause.CARD_TWICE: _("The card “{card}” is dealt twice."),
        Cause.CARD_THRICE: _("The card “{card}” is dealt more than twice."),
        Cause.RANK_EXHAUSTED: _("More cards of rank “{card}” are dealt than the pack holds."),
        Cause.NEEDS_SUIT: _(
            "Under these rules the suit of “{card}” counts: write it, as in {like}."
        ),
        Cause.WRONG_STAND_IN: _("In “{move}”, no wild card can stand for what is written."),
        Cause.OUT_OF_TURN: _("“{move}” is out of turn: seat {seat} is to move."),
        Cause.ILLEGAL_MOVE: _("“{move}” is illegal: {why}."),
    }


def _objection(objection: Objection) -> str:
    return {
        Objection.HAND_OVER: _("the hand is already over"),
        Objection.NOT_HELD: _("that seat does not hold those cards"),
        Objection.MUST_LEAD: _("the leader may not pass"),
        Objection.MUST_OPEN: _("the first play must include the opening card"),
        Objection.MIXED_RANKS: _("the cards of a play must share a rank"),
        Objection.WRONG_COUNT: _("it has not as many cards as the play to beat"),
        Objection.TOO_WEAK: _("it does not beat the last play"),
        Objection.MUST_EQUAL: _("that seat may only equal or pass"),
        Objection.NOT_A_RUN: _("those cards are not a run that these rules allow"),
        Objection.WRONG_KIND: _("a run answers only a run, and a group only a group"),
        Objection.WRONG_SUIT: _("the trick is locked to other suits"),
        Objection.CANNOT_CUT: _("that seat cannot cut in with those cards now"),
        Objection.GIFT_SIZE: _("the exchange asks for another number of cards"),
        Objection.GIFT_NOT_HIGHEST: _("that title must give its highest cards"),
        Objection.GIFT_NOT_LOWEST: _("that title must return its lowest cards"),
    }[objection]


def deal_example() -> str:
    """Give a short deal file, in the words and card marks of the present language."""
    return _("President deal 1\nSeat 0: 2 K K 9\nSeat 1: A 9 6\nSeat 2: Q Q 5\nLeader: 0")
