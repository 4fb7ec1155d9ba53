"""What to do about each habit."""

from game.features.coach.grades import MistakeKind
from game.i18n.language import _


def habit_advice(kind: MistakeKind) -> str:
    return {
        MistakeKind.GIFT: _("Before you give, picture the groups that you will have left."),
        MistakeKind.MISSED_WAY_OUT: _(
            "With few cards left, count what can still beat them and plan every play to the end."
        ),
        MistakeKind.PASSED: _("Before you pass, ask when those cards will get a better chance."),
        MistakeKind.SPENT_JOKER: _("Before you spend a joker, plan what you will do next."),
        MistakeKind.SPLIT: _("Before you split a group, ask how you will get rid of the rest."),
        MistakeKind.PLAYED: _("Before you answer, ask whether you will need those cards later."),
        MistakeKind.TOO_HIGH: _(
            "Shed weak cards early, and keep strong ones to win the lead back."
        ),
        MistakeKind.TOO_LOW: _("Before you play low, ask whom it lets in and who will lead next."),
        MistakeKind.KEPT_WHOLE: _("Strong cards laid apart may win more than one trick."),
        MistakeKind.TOO_FEW: _("Look for the play that sheds more cards at once."),
        MistakeKind.FORBIDDEN_FINISH: _("Play the cards that you may not finish on in good time."),
        MistakeKind.MISSED_CUT: _("Watch for the ranks that you can complete, even out of turn."),
        MistakeKind.WRONG_CUT: _("Before you cut in, ask whether those cards would win a trick."),
        MistakeKind.BROKE_RUN: _("Before you lay a card, check whether it belongs to a run."),
        MistakeKind.WRONG_CARDS: _("Compare the ways to play by the hand that each leaves you."),
    }[kind]
