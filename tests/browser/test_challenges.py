from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.formats.challenge_code import Challenge, read_challenge, write_challenge
from game.formats.match import MATCH
from game.match.challenger import ChallengeScore
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC
from tests.browser.screens import layout_faults, seats, stored, violations
from tests.browser.test_result import LAST, ORDER
from tools.player import reach, run_to, settle, skip_to

SENT = Challenge("fair", CLASSIC, ("casual",) * 3, ChallengeScore("<i>Ana</i>", (0, 3), True))
CODE = write_challenge(SENT)


def shared(page):
    return page.input_value("#shared-text").partition("?")[2]


def test_a_challenge_goes_from_a_result_to_a_friend_and_back(visitor):
    page = visitor.open()
    page.click("#new")
    skip_to(page, "hand-over")
    score, own = seats(page, "score")[0], stored(page)
    page.tap("#open-share")
    page.fill("#share-name", "Ana")
    expect(page.locator("canvas.qr[data-drawn]")).to_be_visible()
    assert violations(page) == []
    link = shared(page)
    assert len(read_challenge(link.partition("=")[2]).seed.packs) == 1
    page.check("#share-part-whole")
    assert shared(page).startswith("hand=")

    visitor.reopen(page, f"pace=instant&{link}")
    expect(page.locator("#challenger")).to_have_text("Ana challenges you!")
    expect(page.locator("#to-beat")).to_contain_text(f"{score} point")
    assert (stored(page, "challenge-match"), violations(page)) == (None, [])
    page.keyboard.press("Enter")
    expect(page.locator(".heading p")).to_have_text(f"To beat: {score}")
    assert run_to(page, "match-over") == "match-over"
    expect(page.locator("#result-title")).to_have_text("The challenge is a tie")
    assert (stored(page), violations(page)) == (own, [])
    page.keyboard.press("Enter")
    page.fill("#share-name", "Bo")

    visitor.reopen(page, f"pace=instant&{shared(page)}")
    expect(page.locator("#verdict")).to_have_text("The challenge is a tie")
    expect(page.locator("#duel tbody th")).to_have_text(["Ana", "Bo"])
    expect(page.locator("#duel .total")).to_have_text([str(score)] * 2)


def test_an_answer_tells_an_unnamed_loser_that_the_friend_won(visitor):
    page = visitor.open()
    page.click("#new")
    skip_to(page, "hand-over")
    page.tap("#open-share")
    sent = read_challenge(shared(page).partition("=")[2])
    won, lost = ChallengeScore("", (0,), player="b0" * 8), sent.score._replace(places=(3,))
    answer = write_challenge(sent._replace(score=won, answered=lost))
    visitor.reopen(page, f"pace=instant&challenge={answer}")
    expect(page.locator("#verdict")).to_have_text("Your friend wins the challenge")
    expect(page.locator("#duel tbody th")).to_have_text(["You", "Your friend"])


def test_a_pasted_challenge_is_compared_after_each_hand_and_survives_a_reload(visitor):
    page = visitor.open(f"pace=instant&challenge={CODE[:-1]}")
    expect(page.locator("#banners")).to_contain_text("cut off")
    reach(page, "#open-games")
    page.click("#open-deal")
    page.fill("#pasted", f"{visitor.url}?challenge={CODE[:30]}")
    page.click("#open-pasted")
    expect(page.locator("#problem")).to_contain_text("cut off")
    page.fill("#pasted", f"Beat it! {visitor.url}?challenge={CODE[:30]}\n{CODE[30:]}.")
    page.click("#open-pasted")
    expect(page.locator("#challenger")).to_have_text("<i>Ana</i> challenges you!")
    page.click("#accept-challenge")
    skip_to(page, "hand-over")
    visitor.reopen(page)
    page.click("#continue-challenge")
    assert settle(page) == "hand-over"
    expect(page.locator("#duel .total")).to_have_text([str(seats(page, "score")[0]), "4"])
    expect(page.locator("#duel")).to_contain_text("To beat: 5. Assisted: <i>Ana</i>.")
    page.click("#open-share")
    onward = read_challenge(shared(page).partition("=")[2])
    assert (len(onward.score.places), onward.answered) == (1, None)
    other = write_challenge(SENT._replace(seed="other"))
    visitor.reopen(page, f"pace=instant&challenge={other}")
    expect(page.locator("#replaces")).to_contain_text("Challenge from <i>Ana</i>")


def test_several_people_share_the_hand_alone(visitor):
    page = visitor.open("pace=instant&seed=fair&humans=2")
    skip_to(page, "hand-over")
    page.click("#open-share")
    assert (shared(page)[:5], page.locator("#share-part-challenge").count()) == ("hand=", 0)


def six_seats(done, hands):
    """A challenge at the last card of the hand after `done` others."""
    rival = ChallengeScore("Marie-Antoinette III", (2, 0, 5) * (hands // 3), True)
    begun = Challenge("fair", LAST.deal.rules, ("casual",) * 5, rival).begin("lion")
    sheet = ScoreSheet(LAST.deal.rules, Length("hands", hands), (ORDER,) * done)
    return MATCH.write(replace(begun, sheet=sheet, hand=LAST))


@pytest.mark.parametrize(("language", "done"), [("es", 22), ("fr", 23)])
def test_a_long_challenge_of_six_fits(visitor, language, done):
    other = MATCH.write(replace(SENT.begin("lion"), rival=None))
    saved = {"challenge-match": six_seats(done, 24), "match": other}
    saved |= {"linked-match": other} if language == "fr" else {}
    page = visitor.open(f"pace=instant&lang={language}", stored=saved)
    assert layout_faults(page) == []
    page.click("#continue-challenge")
    skip_to(page, "hand-over" if done < 23 else "match-over")
    # Only the long name may be cut short, with an ellipsis.
    assert [fault for fault in layout_faults(page) if 'cuts "Marie' not in fault] == []
    page.click("#open-share")
    assert layout_faults(page, may_scroll=True) == []
