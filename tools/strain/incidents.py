"""What happens at a party, each done through the page and checked for its effect.

One that gives False could not happen just now, and is tried again in the next hand.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from playwright.sync_api import Page

from game.features.room.state import Member
from game.rules.options import PRESETS
from tools.party import sit_down
from tools.player import close_dialog, state
from tools.relays import Broker
from tools.strain.evening import Device, Evening
from tools.strain.faults import require

_MOST_DEVICES = 4
_REFUSE = """() => {
  const setItem = Storage.prototype.setItem;
  window.makeRoom = () => { Storage.prototype.setItem = setItem; };
  Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""


class When(Enum):
    IN_PLAY = auto()
    """While everyone plays on, so that the hand may end meanwhile."""
    IN_A_PAUSE = auto()
    """In mid-hand, while nobody moves."""
    AT_THE_RESULT = auto()


class Party:
    """Does things to an evening."""

    def __init__(self, evening: Evening, brokers: list[Broker], rng: random.Random) -> None:
        self._evening, self._brokers, self._rng = evening, brokers, rng
        self._names = (f"Guest {number}" for number in count(1))

    # The relays

    def spoil_the_relays(self) -> None:
        """Start any that is down. Aedes drops, repeats and delays what it carries."""
        for broker in self._brokers:
            broker.start()
            if broker.make == "aedes":
                broker.disturb(drop=0.15, repeat=0.2, delay_ms=40)

    def kill_brokers(self, how_many: int) -> None:
        for broker in self._rng.sample(self._brokers, how_many):
            broker.kill()
        self._evening.pause(self._rng.uniform(0, 2))
        self.spoil_the_relays()

    def hang_a_broker(self) -> None:
        (broker := self._rng.choice(self._brokers)).hang()
        self._evening.pause(self._rng.uniform(1, 6))
        broker.resume()

    def leave_one_broker(self, which: int) -> None:
        """Kill the other for the rest of the hand."""
        self._brokers[1 - which].kill()

    # Pages and browsers

    def reload(self, is_host: bool) -> None:
        with self._closed(self._evening.host if is_host else self._a_guest()):
            pass

    @contextmanager
    def _closed(self, device: Device) -> Iterator[None]:
        address, context = device.page.url, device.page.context
        self._evening.devices.remove(device)
        device.page.close()
        yield
        device.page, device.idle_until = context.new_page(), 0
        device.page.goto(address)
        self._take_in(device)

    def _take_in(self, device: Device) -> None:
        self._evening.devices.append(device)
        device.page.wait_for_selector("[data-seat]", state="attached")

    def change_browser(self) -> None:
        self._evening.devices.remove(old := self._a_guest())
        old.page.context.close()
        self._come_back(old.name)

    def _come_back(self, name: str) -> None:
        sit_down(page := self._evening.open(self._evening.link), name)
        self._evening.host.tap("#give-seat")
        self._take_in(device := Device(page, name))
        require(name in [member.name for member in device.members], f"{name} is someone new")

    def fill_the_storage(self) -> None:
        host, guest = self._evening.host, self._a_guest()

        def save_after(script: str, is_full: bool) -> None:
            host.page.evaluate(script)
            self._evening.pause(1)
            host.tap("#react")
            host.tap("#tray button")
            self._evening.until(lambda: guest.told.room.is_unsaved == is_full, "word of it")

        save_after(_REFUSE, is_full=True)
        save_after("makeRoom()", is_full=False)

    # Coming and going

    def arrive(self, by_code: bool = False) -> None:
        self._make_room()
        page, name = self._come_to_the_entrance(by_code), next(self._names)
        sit_down(page, name)
        self._take_in(Device(page, name))

    def _come_to_the_entrance(self, by_code: bool) -> Page:
        if not by_code:
            return self._evening.open(self._evening.link)
        page = self._evening.open(f"{self._evening.address}&join")
        page.fill("#code", self._evening.host.told.room.code)
        page.press("#code", "Enter")
        return page

    def arrive_while_the_host_is_away(self) -> None:
        self._make_room()
        page, name = self._come_to_the_entrance(by_code=False), next(self._names)
        page.wait_for_selector("#join")
        with self._closed(self._evening.host):
            sit_down(page, name)
            page.wait_for_selector("#obstacle[data-obstacle=unknown]")
        self._take_in(Device(page, name))

    def watch(self, then_sit: bool) -> None:
        """Let a watcher in, who asks for a seat or else is removed."""
        self._make_room()
        page, name = self._come_to_the_entrance(by_code=False), next(self._names)
        page.fill("#name", name)
        page.click("#watch")
        self._take_in(watcher := Device(page, name))
        require(not page.locator("#hand [data-card]").count(), "a watcher is shown cards")
        require((update := watcher.told.update) and not update.view.hand, "a watcher has cards")
        if then_sit:
            watcher.tap("#ask-seat")
            self._evening.until(lambda: not watcher.members[0].watches, "a watcher's request")
            return
        with self._room_page(self._evening.host) as host:
            _press(host, name, "ask-to-remove")
            host.click("#confirm")
        page.wait_for_selector("#obstacle[data-obstacle=removed]", state="attached")
        self._evening.devices.remove(watcher)
        page.context.close()

    def _make_room(self) -> None:
        if len(self._evening.devices) >= _MOST_DEVICES:
            self.leave()

    def leave(self) -> None:
        if len(self._evening.devices) < 3:
            self.arrive()
        self._leave(self._a_guest())

    def leave_and_return(self) -> bool:
        if not (players := [guest for guest in self._evening.guests if guest.members[0].was_dealt]):
            return False
        self._leave(leaver := self._rng.choice(players))
        self._come_back(leaver.name)
        return True

    def _leave(self, leaver: Device) -> None:
        host = self._evening.host
        leaver.tap("#open-room")
        leaver.page.click("#leave-room")
        leaver.page.click("#confirm")
        self._evening.until(lambda: host.says(leaver.name) and host.says("left"), "a departure")
        self._evening.devices.remove(leaver)
        leaver.page.context.close()

    def share_a_phone(self) -> None:
        """Add a person to a device, in place of any other who shares one."""
        for device in self._evening.devices:
            for other in device.members[1:]:
                with self._room_page(device) as page:
                    _press(page, other.name, "drop")
        device, name = self._rng.choice(self.awake()), next(self._names)
        if device.told.room.playing:
            device.tap("#open-room")
        device.tap("#add-person")
        device.page.fill("#other-name", name)
        device.page.press("#other-name", "Enter")
        self._evening.until(lambda: name in [m.name for m in device.members], "a shared phone")
        close_dialog(device.page)

    # When somebody is not playing

    def nudge(self) -> bool:
        if not (seated := [device for device in self.awake() if device.is_seated]):
            return False
        slow = self._rng.choice(seated)
        name = _seated_at(slow)[0].name
        with self._room_page(self._rng.choice([d for d in self._all() if d is not slow])) as page:
            _press(page, name, "nudge")
            self._evening.until(lambda: slow.says(f"{name}, the others are waiting"), "a nudge")
        return True

    def stand_in(self) -> bool:
        """Let a bot play for a guest for some hands."""
        if not (seated := [d for d in self.awake() if d.is_seated and not d.is_hosting]):
            return False
        idle = self._rng.choice(seated)
        with self._room_page(self._evening.host) as host:
            for member in _seated_at(idle):
                _press(host, member.name, "stand-in-list")
        self._evening.until(lambda: all(m.stood_in for m in _seated_at(idle)), "a stand-in")
        idle.idle_until = self._evening.hands + self._rng.randint(2, 8)
        return True

    def wake(self, everyone: bool = False) -> None:
        """Have those whose time is up take their seats back from the bots."""
        for device in self._all():
            if device.idle_until:
                has_bots = all(member.stood_in for member in _seated_at(device) or device.members)
                if everyone or device.idle_until <= self._evening.hands or not has_bots:
                    self._take_the_seats_back(device)

    def _take_the_seats_back(self, device: Device) -> None:
        def left() -> int:
            return sum(member.stood_in for member in device.members)

        device.idle_until = 0
        if before := left():
            device.tap("#resume")
            self._evening.until(lambda: left() < before, "I am back")
            self._take_the_seats_back(device)

    def run_out_of_time(self) -> bool:
        host = self._evening.host
        if not host.told.is_in_play:
            return False
        with self._terms() as page:
            page.select_option("#room-timer", "15")
        host.page.wait_for_selector("#clock", state="attached")
        waiting = host.told.update
        self._evening.until(lambda: host.told.update != waiting, "the timer's move")
        with self._terms() as page:
            page.select_option("#room-timer", "0")
        return True

    def deal_now(self) -> bool:
        host = self._evening.host
        told = host.told
        if all(member.device == told.you for member in told.room.awaited()):
            return False
        if host.is_seated:
            host.tap("#next, #again")
        host.tap("#deal-now")
        self._evening.until(lambda: host.told.update != told.update, "Deal now")
        return True

    # The host's choices

    def change_the_rules(self) -> None:
        preset = self._rng.choice([*PRESETS, *["culo", "oros"] * 4])
        with self._terms() as page:
            page.check(f"#preset-{preset}")

    def change_the_length(self) -> None:
        with self._terms() as page:
            page.select_option("#room-length", index=self._rng.randrange(1, 8))

    def change_the_seats(self) -> None:
        with self._terms() as page:
            page.check(f"#rule-players-{self._rng.choice((2, 3, 3, 4, 4, 5, 6))}")

    def rotate(self) -> None:
        """Leave someone with no seat, and have last place give theirs up."""
        while (people := sum(m.wants_seat for m in self._evening.host.told.room.members)) < 4:
            self.arrive()
        with self._terms() as page:
            page.check(f"#rule-players-{people - 1}")
            page.check("#room-rotates")

    def end_the_match(self) -> bool:
        evening = self._evening
        if state(evening.host.page) != "hand-over":
            return False
        scores = evening.scores()
        evening.host.tap("#open-room")
        evening.host.page.click("#end-match")
        evening.host.page.click("#confirm")
        evening.until_all(lambda device: state(device.page) == "match-over", "the match's end")
        require(evening.scores() == scores, f"the match ended at {scores}, which is not kept")
        return True

    # The room outlives its host

    def hand_over(self) -> None:
        heir, host = self._a_guest(), self._evening.host
        with self._changing_host():
            host.tap("#open-room")
            _press(host.page, heir.name, "hand-over")
            host.page.click("#confirm")
            self._evening.until(lambda: heir.is_hosting and not host.is_hosting, "a handover")

    def lose_the_host(self) -> bool:
        """Close the host's page. Two guests carry on together, and then the host comes back."""
        evening = self._evening
        if len(heirs := [guest for guest in evening.guests if guest.members[0].was_dealt]) < 2:
            if len(evening.devices) < 3:
                self.arrive()
            return False
        with self._changing_host(), self._closed(evening.host):
            for heir in heirs[:2]:
                heir.page.wait_for_selector("#carry-on", state="attached")
            for heir in heirs[:2]:
                heir.page.evaluate("document.querySelector('#carry-on')?.click()")
            evening.until(self._has_one_host, "one new host")
        return True

    @contextmanager
    def _changing_host(self) -> Iterator[None]:
        evening = self._evening
        self.wake(everyone=True)
        evening.check_for_lost_moves()
        before = evening.host.told.room
        yield
        evening.until(self._has_one_host, "all follow the new host")
        now = evening.host.told.room
        require(now.host != before.host, "the host is the same")
        require((now.match_id, now.hands) == (before.match_id, before.hands), f"{before}, {now}")
        evening.allow_a_redeal()

    def _has_one_host(self) -> bool:
        hosts = [device.told.you for device in self._all() if device.is_hosting]
        return len(hosts) == 1 and {device.told.room.host for device in self._all()} == {*hosts}

    # Who and where

    def _all(self) -> list[Device]:
        return self._evening.devices

    def awake(self) -> list[Device]:
        return [device for device in self._all() if not device.idle_until]

    def _a_guest(self) -> Device:
        return self._rng.choice(self._evening.guests)

    @contextmanager
    def _room_page(self, device: Device) -> Iterator[Page]:
        device.tap("#open-room")
        yield device.page
        close_dialog(device.page)

    @contextmanager
    def _terms(self) -> Iterator[Page]:
        with self._room_page(self._evening.host) as page:
            page.click("#change-terms")
            yield page
            page.click("#terms-done")


def _seated_at(device: Device) -> list[Member]:
    return [member for member in device.told.room.seated() if member in device.members if member]


def _press(page: Page, name: str, control: str) -> None:
    """Press one of the buttons of a person, on the room's page."""
    page.click(f"#dialog [data-guest='{name}'] [id^={control}]")


class Incident(NamedTuple):
    name: str
    times: int
    """In two hundred hands."""
    when: When
    happen: Callable[[Party], bool | None]


NETWORK_FAULTS = (
    Incident("a dead broker", 6, When.IN_PLAY, lambda party: party.kill_brokers(1)),
    Incident("two dead brokers", 3, When.IN_PLAY, lambda party: party.kill_brokers(2)),
    Incident("a hung broker", 4, When.IN_PLAY, Party.hang_a_broker),
    Incident("aedes alone", 3, When.IN_PLAY, lambda party: party.leave_one_broker(0)),
    Incident("the second broker alone", 6, When.IN_PLAY, lambda party: party.leave_one_broker(1)),
)
INCIDENTS = (
    *NETWORK_FAULTS,
    Incident("a guest's reload", 4, When.IN_PLAY, lambda party: party.reload(is_host=False)),
    Incident("the host's reload", 3, When.IN_PLAY, lambda party: party.reload(is_host=True)),
    Incident("another browser", 2, When.IN_PLAY, Party.change_browser),
    Incident("a full storage", 1, When.IN_A_PAUSE, Party.fill_the_storage),
    Incident("a latecomer", 1, When.IN_PLAY, Party.arrive),
    Incident("the spoken code", 2, When.IN_PLAY, lambda party: party.arrive(by_code=True)),
    Incident("a wait for the host", 1, When.IN_PLAY, Party.arrive_while_the_host_is_away),
    Incident("a watcher who sits", 1, When.IN_A_PAUSE, lambda party: party.watch(then_sit=True)),
    Incident("a watcher removed", 1, When.IN_A_PAUSE, lambda party: party.watch(then_sit=False)),
    Incident("a leaver", 6, When.IN_PLAY, Party.leave),
    Incident("a leaver who returns", 2, When.IN_PLAY, Party.leave_and_return),
    Incident("a shared phone", 3, When.IN_A_PAUSE, Party.share_a_phone),
    Incident("a nudge", 4, When.IN_A_PAUSE, Party.nudge),
    Incident("a bot standing in", 8, When.IN_A_PAUSE, Party.stand_in),
    Incident("the timer", 2, When.IN_A_PAUSE, Party.run_out_of_time),
    Incident("Deal now", 5, When.AT_THE_RESULT, Party.deal_now),
    Incident("End the match", 3, When.AT_THE_RESULT, Party.end_the_match),
    Incident("other rules", 6, When.IN_PLAY, Party.change_the_rules),
    Incident("another length", 3, When.AT_THE_RESULT, Party.change_the_length),
    Incident("other seats", 6, When.AT_THE_RESULT, Party.change_the_seats),
    Incident("too few seats", 2, When.IN_PLAY, Party.rotate),
    Incident("a handover", 2, When.IN_A_PAUSE, Party.hand_over),
    Incident("a lost host", 1, When.IN_A_PAUSE, Party.lose_the_host),
)
