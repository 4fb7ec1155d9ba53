from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.ranking import ranking


def test_the_spanish_pack_has_no_eight_nine_or_ten():
    assert ranking(Rules(pack=40)) == "34567JQKA2*"
    assert len(pack(Rules(pack=40, jokers=0))) == 40
