import pytest

from tests.features.room.channel.peers import Host, ScriptError, until

FIRST, SECOND, THIRD, WRONG = (str(digit) * 15 for digit in range(1, 5))


def fetch(node, *codes):
    """Ask by all the codes at once. None stands for a rejection."""
    asked = [node("fetch", code) for code in codes]
    until(lambda: all(node("reports", number) for number in asked))
    return [node("reports", number)[0] for number in asked]


def test_a_code_fetches_the_secret_only_while_a_host_offers_it(node, broker):
    host, former = Host(node), Host(node)
    host.offer(FIRST, SECOND)
    former.offer(THIRD)
    assert fetch(node, FIRST, FIRST, SECOND, THIRD) == [host.secret] * 3 + [former.secret]
    host.offer(SECOND)
    former.follow(host)
    assert fetch(node, FIRST, SECOND, THIRD, WRONG) == ["", host.secret, "", ""]
    former.lead()
    assert fetch(node, THIRD) == [former.secret]


def test_a_code_guessed_later_does_not_open_the_recorded_answer(node, broker):
    host = Host(node)
    host.offer(FIRST)
    assert fetch(node, FIRST) == fetch(node, FIRST) == [host.secret]
    answers = node("unwrapByCode", FIRST, [seen.payload for seen in broker.traffic()])
    assert len({answer[:130] for answer in answers}) == len(answers) >= 2
    assert not any(host.secret in answer or host.key.hex() in answer for answer in answers)


def test_with_no_relay_a_code_is_not_called_wrong(node, broker):
    broker.kill()
    assert fetch(node, FIRST) == [None]


def test_an_offer_is_up_to_two_codes_of_digits(node, broker):
    host = Host(node)
    for codes in [(FIRST, SECOND, THIRD), ("",), ("12 34",)]:
        with pytest.raises(ScriptError, match="two codes"):
            host.offer(*codes)
