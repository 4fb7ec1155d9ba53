"""`pass_locks`: a pass keeps a seat out until the trick ends."""

from game.rules.options import Rules
from game.rules.trick import Trick


def locks(rules: Rules, trick: Trick) -> bool:
    """Tell whether a pass now would lock. One made under `or_nothing` does not."""
    return rules.pass_locks and not trick.bound
