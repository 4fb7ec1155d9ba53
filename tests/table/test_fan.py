from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import grouped, in_order
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.table.fan import fan

hands = st.permutations(pack(CLASSIC)).flatmap(lambda p: st.integers(1, 20).map(lambda n: p[:n]))


@given(hands, st.sampled_from([(344, 62), (724, 56), (1200, 92)]))
def test_cards_stay_inside_and_every_group_is_a_fingers_width(cards, screen):
    room, width = screen
    groups = list(grouped(in_order(cards)).values())
    spots = fan(groups, room, width)
    assert all(spot.x > -0.01 and spot.x + width < room + 0.01 for spot in spots.values())
    assert all(spot.width >= 24 for spot in spots.values())
    for group in groups:
        assert len({spots[card].row for card in group}) == 1
        assert sum(spots[card].width for card in group) >= 44
    assert max(spot.row for spot in spots.values()) < (3 if room < 400 else 1)
