"""What the lessons say."""

from game.i18n.language import _
from game.i18n.names import Names
from game.rules.titles import Title


def step_words(topic: str, names: Names) -> tuple[str, ...]:
    """Give a step's title, what to take away from it, and then what to do at each move."""
    return (_first_lesson(names) | _other_tables(names))[topic]


def _titles(names: Names) -> dict[str, str]:
    return {"first": names.title(Title.PRESIDENT), "last": names.title(Title.VAGABOND)}


def _first_lesson(names: Names) -> dict[str, tuple[str, ...]]:
    titles = _titles(names)
    return {
        "beating": (
            _("Higher wins"),
            _(
                "Everyone else passed, so the trick is yours and you would lead the next. "
                "The 3 is lowest, and the 2 is highest, above the ace."
            ),
            _("The aim is to get rid of your cards. Beat the seven: pick a higher card and play."),
        ),
        "groups": (
            _("Match the number"),
            _("The lead may be one to four cards of a rank. Every answer must have as many."),
            _("Two sixes need two higher cards of one rank. Your lone king will not do."),
        ),
        "passing": (
            _("A pass is not the end"),
            _("You may pass to save good cards, and play again if the trick comes back to you."),
            _("You could beat the queen, but you never have to. Try passing."),
            _("After a pass you may come back in. Beat the king when your turn comes."),
        ),
        "joker": (
            _("The joker takes all"),
            _("One joker beats any play, and ends the trick at once. Save it for when it counts."),
            _("Three kings! A single card of yours beats them."),
        ),
        "going-out": (
            _("You are out first!"),
            _("The first out is {first} and scores most. The last is {last}.").format(**titles),
            _("You lead, and both jokers are gone, so your twos win. Play them to keep the lead."),
            _("Now any card will do as a lead. Go out with your five."),
        ),
        "exchange": (
            _("You know the game"),
            _("The second and third swap one card in the same way. Now climb to the top!"),
            _(
                "As {first} you get the two best cards of the {last}. Give back two that you "
                "do not want."
            ).format(**titles),
        ),
    }


def _other_tables(names: Names) -> dict[str, tuple[str, ...]]:
    titles = _titles(names)
    return {
        "wild": (
            _("The joker is wild"),
            _("With other cards, a joker takes their rank. The play is as good as a natural one."),
            _("You have no pair to beat the sevens. Make one with your joker."),
        ),
        "eight": (
            _("An eight stops the trick"),
            _("Nobody may answer an eight, so it wins you the lead as surely as a top card."),
            _("The others hold high cards, but an eight ends the trick. Play yours."),
            _("The lead is yours. Use it to get rid of your four."),
        ),
        "spade": (
            _("The joker’s one fear"),
            _("Before you play a joker alone, ask yourself whether the three of spades has gone."),
            _("A lone joker! Only one card beats it: the three of spades."),
        ),
        "revolution": (
            _("Revolution!"),
            _("Low beats high until the hand ends, or until someone lays another four."),
            _("Four of a rank turn the order upside down. Lead your nines."),
            _("Low cards are now the strong ones. Get rid of your king."),
            _("Your three is now the top rank. Go out with it."),
        ),
        "bankruptcy": (
            _("Bankrupt!"),
            _("Whoever won the last hand must win again, or drop straight to the bottom."),
            _("The {first} still holds cards. Go out first, and see what happens.").format(
                **titles
            ),
        ),
        "run": (
            _("A run"),
            _("Daifugō is Tycoon with more rules. The first: three or more in a row, of one suit."),
            _("Your four, five and six of hearts make a run. Lead all three at once."),
        ),
        "run-above": (
            _("Wholly above"),
            _("Only a run as long answers a run, and all its cards must be higher."),
            _("Your hearts overlap this run, so they will not do. Use your spades and the joker."),
        ),
        "lock": (
            _("Locked to a suit"),
            _("The lock lasts until the trick ends. So does a pass: you cannot come back in."),
            _("Two hearts in a row lock the trick. Your king will not do: follow in hearts."),
        ),
        "finish": (
            _("Finish on a plain card"),
            _("Going out on a two, an eight or a joker puts you last. Spend them before the end."),
            _("You may not go out on an eight. Play it first: it keeps the lead too."),
            _("Now go out with your five."),
        ),
        "skip": (
            _("Equal, and skip"),
            _("Laying the same rank makes the next player lose their turn."),
            _("Here you may equal a play. Lay your six on the six."),
        ),
        "master": (
            _("The two of coins"),
            _("Alone, it beats any play and ends the trick. The other twos are just high cards."),
            _("Three reyes! One card of yours beats them all."),
        ),
        "worst": (
            _("The best for the worst"),
            _("You cannot choose what to return. In the first hand, the three of coins leads."),
            _("As {first} you get two good cards, and must return your two lowest.").format(
                **titles
            ),
        ),
        "or-nothing": (
            _("That or nothing"),
            _("After an equal play, the next player may only equal it again or pass."),
            _("A seven on a seven: your king is no use now. Equal it."),
        ),
        "cut": (
            _("Cut!"),
            _("You take the trick and the lead. In a real hand, be quick: nobody waits for you."),
            _("It is not your turn, but you hold the other two nines. Cut in!"),
        ),
        "two-closes": (
            _("Never finish on a two"),
            _("A two ends the trick at once, but going out on one puts you last."),
            _("Take the trick with your two now, so that it is not your last card."),
            _("Now go out with your five."),
        ),
        "lone-joker": (
            _("Alone, just the top card"),
            _("A wild joker does not end the trick, and one alone cannot answer a group."),
            _("Alone, a joker is the highest single card. Beat the ace."),
        ),
        "seating": (
            _("Take the best seat"),
            _("After each hand, everyone sits in order of title, and the {first} leads.").format(
                **titles
            ),
            _("Beat the three tens, and go out first."),
        ),
    }
