"""An evening in a room with bad relays, while people come and go and the host changes."""

import random
import sys
import time

from playwright.sync_api import sync_playwright

from tools.chromium import launch_options, lightest
from tools.pages import Pages
from tools.relays import Broker, missing, site_with
from tools.strain.evening import Evening
from tools.strain.faults import require
from tools.strain.incidents import INCIDENTS, NETWORK_FAULTS, Incident, Party, When

_FULL = 200
_ENOUGH = 30
"""In so many hands, everything must happen at least once. Fewer meet only the network's faults."""
_CONSEQUENCES = ("a wait for a seat", "a rotation")


def _plan(count: int, rng: random.Random) -> list[tuple[int, Incident]]:
    """Give each incident with the hand from which it is due. The last few are for those put off."""
    if count < _ENOUGH:
        return [(hand, rng.choice(NETWORK_FAULTS[:3])) for hand in range(count)]
    all_ = [one for one in INCIDENTS for _ in range(max(one.times * count // _FULL, 1))]
    rng.shuffle(all_)
    return [(at * (count - 6) // len(all_), incident) for at, incident in enumerate(all_)]


def _play(evening: Evening, party: Party, count: int, rng: random.Random) -> None:
    plan, started = _plan(count, rng), time.monotonic()

    def strike(when: When) -> None:
        for entry in [(hand, one) for hand, one in plan if hand <= due and one.when is when]:
            print(f"  {entry[1].name}", file=sys.stderr, flush=True)
            if entry[1].happen(party) is not False:
                plan.remove(entry)
                evening.seen[entry[1].name] += 1
                if when is When.AT_THE_RESULT:
                    return

    for due in range(count):
        party.spoil_the_relays()
        evening.deal()
        party.wake()
        evening.play()
        if any(hand <= due and one.when is not When.AT_THE_RESULT for hand, one in plan):
            evening.pause(rng.uniform(0, 1))
            evening.play(is_on=False)
            evening.pause(0.5)
            if evening.host.told.is_in_play and any(d.is_seated for d in party.awake()):
                strike(When.IN_A_PAUSE)
            evening.play()
            strike(When.IN_PLAY)
        evening.finish()
        minutes, seconds = divmod(round(time.monotonic() - started), 60)
        print(f"{minutes}:{seconds:02} hand {evening.hands}: {evening.scores()}", file=sys.stderr)
        strike(When.AT_THE_RESULT)


def run(count: int, seed: int) -> str:
    rng = random.Random(seed)
    brokers = [Broker(), Broker("aedes" if missing("mosquitto") else "mosquitto")]
    pages = Pages(president=site_with(brokers))
    pages.unpacks = True
    options = launch_options(short_visits=count < _ENOUGH)
    options["executable_path"] = lightest()
    with brokers[0], brokers[1], sync_playwright() as playwright:
        browser = playwright.chromium.launch(**options)
        evening = Evening(browser, f"{pages.origin}/president/?pace=instant", ["Ana", "Bea", "Cy"])
        party = Party(evening, brokers, rng)
        party.share_a_phone()
        _play(evening, party, count, rng)
    pages.stop()
    if count >= _ENOUGH:
        expected = (*(incident.name for incident in INCIDENTS), *_CONSEQUENCES)
        never = [name for name in expected if not evening.seen[name]]
        require(not never, f"these never happened: {never}")
    makes = " and ".join(broker.make for broker in brokers)
    return f"{count:,} hands over {makes}, on which all agree, through: {dict(evening.seen)}"
