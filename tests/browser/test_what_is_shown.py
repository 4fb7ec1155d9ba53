"""Keys make the move that is shown, and words stay where they belong."""

from playwright.sync_api import expect

from game.formats.settings import Settings
from tests.browser.screens import cards, selected, sit_again
from tests.suited import dealt
from tools.player import settle

STAMPED_OVER_A_NEW_TRICK = """() => new Promise((done) => {
  const look = () => {
    const isLed = document.querySelector(".pile [data-face^='3']");
    if (isLed) done(document.querySelectorAll(".stamp").length);
    else requestAnimationFrame(look);
  };
  look();
})"""


def test_enter_lays_the_selection_wherever_the_focus_is_in_the_hand(visitor):
    page = visitor.open("seed=kb1&level=beginner&preset=culo&pace=instant")
    for keys in (["i"], ["z", "End", "Space", "Home", "ArrowRight"]):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#play")).to_be_enabled()
        held, shown = set(cards(page)), set(selected(page))
        page.keyboard.press("Enter")
        settle(page)
        assert held - set(cards(page)) == shown


def test_in_turn_the_glowing_cards_select_the_cut_and_the_button_says_so(visitor):
    hands = "7d 7s 7h ..., 5c 5d 5h ..., 7c 6c 6d ..."
    page = visitor.sit(dealt(hands, "7c", leader=2, cut_in=True, equal="allowed"))
    for card in ("7d", "7s", "7h"):
        page.tap(f"[data-card='{card}']")
    expect(page.locator("#play")).to_have_text("Cut in!")
    page.tap("#play")
    assert (settle(page), len(cards(page))) == ("turn", 18 - 3)

    names = ("Ana", "علي", "عمر")
    sit_again(page, dealt("Ac 4c ..., 5c 6c ..., 7c 8c ...", "5c, 7c", leader=1), names=names)
    expect(page.locator("[data-seat='1']")).to_have_attribute("data-name", "علي")
    expect(page.locator("#note")).to_contain_text("\u2067عمر\u2069")


def test_a_stamp_is_gone_when_the_next_trick_is_led(visitor):
    hand = dealt(
        "7c 7d 7s 7h 3c ..., 5c 5d 5h 5s 4c ..., 6c 6d 6h 6s 4d ...",
        four_closes=True,
        revolution=True,
    )
    page = visitor.sit(hand, query="", settings=Settings(speed="fast"))
    page.keyboard.press("7")
    page.keyboard.press("Enter")
    expect(page.locator(".stamp").first).to_be_attached()
    settle(page)
    page.keyboard.press("3")
    page.keyboard.press("Enter")
    assert page.evaluate(STAMPED_OVER_A_NEW_TRICK) == 0
