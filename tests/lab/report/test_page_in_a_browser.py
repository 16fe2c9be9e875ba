import shutil

import pytest

from bot.lab.report.page import write_page
from bot.runner.recording import read_recording
from tests.lab.report import staged as game
from tests.lab.report.browsing import (
    address,
    contrast,
    drawing,
    frame_of,
    in_view,
    middle,
    reload,
    scrub,
    swipe,
)
from tests.recorded import HOSTILE_NAME, RAID_FRAME

CHROMIUM = shutil.which("chromium")
if CHROMIUM is None:
    pytest.skip("there is no chromium on PATH", allow_module_level=True)
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

LAPTOP, DESKTOP, PHONE = (1280, 720), (1920, 1080), (390, 844)
ON_THE_RUNNER = "#frame={}&x={}&y={}".format(game.RUNNER_LEAVES - 8, *game.RUNNER_AT)


@pytest.fixture(scope="module")
def screens():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield {
            touch: browser.new_context(has_touch=touch, is_mobile=touch).new_page()
            for touch in (False, True)
        }


@pytest.fixture(scope="module")
def pages(raid_file):
    recordings = {
        "staged": game.staged(raid_file),
        "plain": read_recording(raid_file),
        "replay": game.as_replay(game.staged(raid_file)),
    }
    recordings["plain"].events = []
    for name, recording in recordings.items():
        write_page(recording, raid_file.with_name(f"{name}.html"))
    return raid_file.parent


@pytest.fixture
def visit(screens, pages):
    """Fails a test that logged an error or asked for anything beyond the file."""
    complaints = []
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(error),
        "request": lambda request: (
            request.url.startswith(("data:", pages.as_uri())) or complaints.append(request.url)
        ),
    }

    def open_page(place="", size=LAPTOP, name="staged"):
        page = screens[size == PHONE]
        page.goto("about:blank")
        if size != PHONE:
            page.mouse.move(0, 0)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto((pages / f"{name}.html").as_uri() + place)
        page.wait_for_selector("body[data-ready]")
        return page

    hooks = [(page, *pair) for page in screens.values() for pair in listeners.items()]
    for page, kind, listener in hooks:
        page.on(kind, listener)
    yield open_page
    for page, kind, listener in hooks:
        page.remove_listener(kind, listener)
    assert complaints == []


def test_it_plays_pauses_and_stops_at_the_end(visit):
    page = visit()
    first = drawing(page)
    page.select_option("#speed", "0.5")
    page.click("#play")
    expect(page.locator("#frame")).not_to_have_text("frame 0")
    page.click("#play")
    expect(page.locator("#play")).to_have_text("Play")
    page.select_option("#speed", "32")
    page.click("#play")
    last = page.locator("#scrub").get_attribute("max")
    expect(page.locator("#frame")).to_have_text(f"frame {last}")
    expect(page.locator("#play")).to_have_text("Play")
    assert drawing(page) != first


def test_zoom_and_each_layer_change_the_map(visit):
    page = visit()
    whole = drawing(page)
    for layer in ("verdicts", "goals", "aims", "fog"):
        page.uncheck(f"[name={layer}]")
        assert drawing(page) != whole, layer
        page.check(f"[name={layer}]")
    page.click("#zoom-in")
    assert drawing(page) != whole
    page.click("#zoom-fit")
    assert drawing(page) == whole


def test_markup_in_a_name_shows_as_text(visit):
    page = visit(f"#frame={game.REORDER_FRAME}")
    expect(page.locator("#opponent")).to_have_text(HOSTILE_NAME)
    expect(page.locator("#log")).to_contain_text(HOSTILE_NAME)
    assert HOSTILE_NAME in page.title()
    assert page.locator("header b").count() == 0


def test_a_reload_finds_the_same_moment_and_view(visit):
    page = visit()
    page.keyboard.press("ArrowRight")
    reload(page)
    assert frame_of(page) == 24
    page.fill("#filter", "flee")
    page.click("#log li")
    page.keyboard.press("f")
    before = drawing(page)
    reload(page)
    assert (frame_of(page), drawing(page)) == (game.FLEE_FRAME, before)
    expect(page.locator("#lift")).to_be_checked()
    expect(page.locator("#log .now")).to_contain_text("flee flank")


def test_an_address_can_be_typed(visit):
    page = visit("#frame=0:21&x=1200&y=800&zoom=6")
    page.wait_for_url("**#frame=500&x=1200&y=800&zoom=6")
    page.goto(page.url.partition("#")[0] + "#frame=40&x=2000&y=2100")
    page.wait_for_url("**#frame=40&x=2000&y=2100&zoom=4")
    page.goto(page.url.partition("#")[0] + "#frame=soon&x=Infinity&zoom=&row=length")
    page.wait_for_url("**#frame=0")


def test_a_decision_shows_the_state_that_it_made(visit):
    page = visit(f"#frame={game.FLEE_FRAME - 1}")
    expect(page.locator("#squads")).to_contain_text("fight +0.50")
    page.click("#log li:has-text('flee flank')")
    expect(page.locator("#squads")).to_contain_text("flee -0.40")
    assert address(page)["x"] == str(game.RUNNER_AT[0] + 200)
    page.click("#log li:has-text('reordered overlord')")
    expect(page.locator("#queue li")).to_have_text(
        ["lair", "drone dropped", "overlord out of turn"]
    )


def test_the_row_that_was_clicked_is_the_one_marked(visit):
    page = visit(size=DESKTOP)
    page.click("#reorders li:has-text('reordered')")
    for rows in ("#reorders", "#log"):
        expect(page.locator(f"{rows} .now")).to_contain_text("reordered overlord")
        assert in_view(page, f"{rows} .now") == 1


def test_the_log_filters_and_rows_still_to_come_can_be_read(visit):
    page = visit()
    rows = page.locator("#log li")
    page.click("#topics >> text=game")
    expect(rows).to_contain_text(["game started", "game ended"])
    expect(rows).to_have_count(2)
    page.click("#topics >> text=game")
    page.fill("#filter", "Reordered OVERLORD")
    expect(rows).to_have_count(1)
    page.fill("#filter", "e")
    assert contrast(page, "#log .later :is(time, b, em, span)") >= 4.5
    page.click("#log .more")
    assert rows.count() > 200


def test_battles_list_every_loss_and_can_be_sorted(visit):
    page = visit()
    page.click("#tabs >> text=Battles")
    first = page.locator("#battles li").first
    expect(first).to_contain_text("killed 2 marines")
    page.click("#battle-order >> text=lost")
    for kind in game.SLAUGHTERED:
        assert f"1 {kind.name.lower()}" in first.inner_text()
    first.click()
    assert (address(page)["y"], frame_of(page)) == ("1000", game.SLAUGHTER_FRAME - 72)
    page.click("#battle-order >> text=lost")
    expect(first).not_to_contain_text("ultralisk")


def test_keys_work_whatever_was_chosen_last(visit):
    page = visit()
    for key, frame in (("Shift+Period", 80), ("Period", 88), ("Shift+Comma", 8), ("Comma", 0)):
        page.keyboard.press(key)
        assert frame_of(page) == frame
    page.select_option("#speed", "0.25")
    page.click("#topics >> text=game")
    for control in ("#topics >> text=game", "#speed", "#lift", "#play"):
        page.focus(control)
        for label in ("Pause", "Play"):
            page.keyboard.press("Space")
            expect(page.locator("#play")).to_have_text(label)
    expect(page.locator("#log li")).to_have_count(2)
    expect(page.locator("#lift")).not_to_be_checked()
    page.focus("#filter")
    page.keyboard.type("f, .")
    expect(page.locator("#filter")).to_have_value("f, .")


def test_rows_can_be_reached_by_keyboard(visit):
    page = visit("#frame=50")
    page.locator("#topics button").last.focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert frame_of(page) == 56
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#topics button").last).to_be_focused()
    page.focus("#tabs >> text=Battles")
    for key in ("Enter", *["Tab"] * 6, "Enter"):
        page.keyboard.press(key)
    assert RAID_FRAME - 72 <= frame_of(page) < game.SLAUGHTER_FRAME - 72


def test_a_tooltip_follows_the_game(visit):
    page = visit(ON_THE_RUNNER)
    page.mouse.move(*middle(page, "#map"))
    expect(page.locator("#tip")).to_contain_text(f"lurker #{game.RUNNER}")
    expect(page.locator("#tip")).to_contain_text("flank · dig in")
    page.keyboard.press("Period")
    expect(page.locator("#tip")).to_be_hidden()


def test_a_slow_click_on_the_log_lands_while_playing(visit):
    page = visit("#frame=60")
    page.select_option("#speed", "1")
    page.mouse.move(*middle(page, "#log"))
    aimed = page.locator("#log li:hover").inner_text()
    page.keyboard.press("Space")
    for press in (page.mouse.down, page.mouse.up):
        later = frame_of(page) + 9
        while frame_of(page) < later:
            page.wait_for_timeout(20)
        press()
    expect(page.locator("#play")).to_have_text("Play")
    assert frame_of(page) == int(aimed.split()[-1])


def test_the_charts_read_the_same_as_the_lists(visit, raid_file):
    page = visit(name="plain")
    shots = read_recording(raid_file).snapshots
    landing = next(shot.frame for shot in shots if not all(unit.own for unit in shot.units()))
    page.fill("#filter", "marine")
    expect(page.locator("#log")).to_contain_text("killed")
    for frame, listed, army in ((landing - 1, "", "0"), (landing, "2marine", "100")):
        scrub(page, frame)
        assert page.text_content("#enemy-legend") == listed
        assert page.text_content("#workers-own") + "drone" in page.text_content("#own-legend")
        assert page.text_content("#army-believed") == army
    expect(page.locator("#lift")).to_be_disabled()


def test_the_fog_lifts_on_request(visit):
    page = visit("#frame=250&x={}&y={}".format(*game.TANK_AT))
    page.mouse.move(*middle(page, "#map"))
    expect(page.locator("#army-believed")).to_have_text("700")
    expect(page.locator("#army-true")).to_have_text("250")
    expect(page.locator("#bank-true")).to_have_text("340")
    expect(page.locator("#enemy-legend")).to_be_empty()
    expect(page.locator("#tip")).to_be_hidden()
    page.keyboard.press("f")
    expect(page.locator("#tip")).to_contain_text("siege tank, never seen")
    expect(page.locator("#enemy-legend li").first).to_have_text("1siege tank0")
    expect(page.locator("#enemy-legend")).to_contain_text("SCV")
    scrub(page, game.SCV_DIES)
    expect(page.locator("#enemy-legend")).not_to_contain_text("SCV")


def test_a_replay_shows_its_players_and_builds_but_no_decisions(visit):
    page = visit(name="replay")
    expect(page.locator("#player")).to_have_text("McRave")
    expect(page.locator("#log")).to_contain_text("we began spawning pool")
    expect(page.locator("#log")).to_contain_text("they began factory")
    expect(page.locator("#squads")).to_be_hidden()


@pytest.mark.parametrize(("size", "log_rows"), [(LAPTOP, 12), ((1280, 600), 8), (DESKTOP, 25)])
def test_a_window_shows_the_controls_and_its_share_of_rows(visit, size, log_rows):
    page = visit(f"#frame={game.CROWD_FRAME}", size)
    assert in_view(page, "#play, #zoom-fit") == 2
    assert in_view(page, ".plot") == 6
    assert in_view(page, "#log li") >= log_rows
    expect(page.locator("#squads li").first).to_contain_text("fight +0.33")
    if size == DESKTOP:
        assert in_view(page, "#squads li") == 12
        assert in_view(page, "#forces li") == page.locator("#forces li").count()


def test_a_finger_can_tap_a_unit_and_pinch(visit):
    page = visit(ON_THE_RUNNER, PHONE)
    x, y = middle(page, "#map")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    view = page.locator("#map").bounding_box()
    assert page.locator("#zoom").bounding_box()["y"] >= view["y"] + view["height"]
    page.touchscreen.tap(x + 5, y)
    expect(page.locator("#tip")).to_contain_text("lurker")
    page.touchscreen.tap(x, y + 120)
    expect(page.locator("#tip")).to_be_hidden()
    page.tap("#zoom-fit")
    swipe(page, ((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    page.wait_for_url("**zoom=3")


def test_a_swipe_on_a_chart_scrolls_and_a_tap_seeks(visit):
    page = visit(size=PHONE)
    chart = page.locator(".plot").first
    chart.scroll_into_view_if_needed()
    (x, y), scrolled = middle(page, ".plot"), page.evaluate("scrollY")
    chart.tap()
    tapped = frame_of(page)
    swipe(page, ((x + 120, y), (x - 60, y)))
    swipe(page, ((x + 90, y), (x + 90, y - 150)))
    page.wait_for_function("before => scrollY > before", arg=scrolled)
    assert frame_of(page) == tapped > 0
