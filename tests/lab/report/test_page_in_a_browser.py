import pytest
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType
from bot.cli.commands import review
from bot.runner.recording import read_recording
from tests.lab.report import staged as game
from tests.lab.report.browsing import (
    DESKTOP,
    LAPTOP,
    PHONE,
    PHONES,
    address,
    contrast,
    drawing,
    frame_of,
    in_view,
    middle,
    pixels_of,
    reload,
    scrub,
    swipe,
    tap,
)
from tests.lab.review.staging import FIELD, NEVER, Stage
from tests.recorded import DEFEAT_FRAME, HOSTILE_NAME, RAID_FRAME

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

ON_THE_RUNNER = "#frame={}&x={}&y={}".format(game.RUNNER_LEAVES - 8, *game.RUNNER_AT)
MARK_COLOUR = "#ff4dff"


@pytest.mark.parametrize("name", ["staged", "replay", "version 1"])
def test_it_plays_pauses_and_stops_at_the_end(visit, name):
    page = visit(name=name)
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
    expect(page.locator("#squads")).to_contain_text("fight, odds 3.00")
    page.click("#log li:has-text('flee flank')")
    expect(page.locator("#squads")).to_contain_text("flee, odds 0.43")
    expect(page.locator("#log .now")).to_contain_text("odds 0.43, needs 1.11")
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


def test_a_step_that_was_dropped_says_why_and_leads_to_its_moment(visit):
    page = visit(size=DESKTOP)
    page.click("#build li:has-text('we have it already')")
    expect(page.locator("#frame")).to_have_text(f"frame {game.REORDER_FRAME}")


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
    for key in ("Enter", *["Tab"] * 7, "Enter"):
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


def test_a_replay_shows_its_players_builds_and_battles_but_no_decisions(visit):
    page = visit("#frame=250", name="replay")
    expect(page.locator("#player")).to_have_text("Mc Rave")
    expect(page.locator("#log")).to_contain_text("they began barracks")
    expect(page.locator("#squads")).to_be_hidden()
    assert in_view(page, ".plot") == 7
    expect(page.locator("#enemy-legend")).to_be_empty()
    page.keyboard.press("f")
    expect(page.locator("#enemy-legend")).to_contain_text("buildings")
    page.click("#tabs >> text=Battles")
    page.click("#battles li:has-text('zerglings')")
    assert RAID_FRAME - 72 <= frame_of(page) <= DEFEAT_FRAME


@pytest.mark.parametrize(
    ("place", "words"),
    [(game.TRAINEE_AT, "in training"), (game.BARRACKS_AT, "unfinished · 100 hp so far")],
)
def test_what_is_unfinished_is_not_shown_as_wounded(visit, place, words):
    page = visit("#frame=250&x={}&y={}&fog=lifted".format(*place), name="replay")
    page.mouse.move(*middle(page, "#map"))
    expect(page.locator("#tip")).to_contain_text("never seen")
    assert page.text_content("#tip").splitlines()[1] == words


def test_a_reviews_link_lifts_the_fog_and_marks_the_mistake(visit, tmp_path):
    stage = Stage(70)
    stage.ours(UnitType.OVERLORD, FIELD, 2, dies=60)
    stage.theirs(UnitType.CORSAIR, FIELD, seen=NEVER)
    text = CliRunner().invoke(review.app, [str(stage.save(tmp_path / "game.lurch"))]).output
    file, _, place = next(word for word in text.split() if "file:" in word).partition("#")
    page = visit(f"#{place}", file=file)
    assert "corsair" in page.text_content("#enemy-legend")
    assert pixels_of(page, MARK_COLOUR) == pytest.approx((0.5, 0.5), abs=0.02)
    moment = frame_of(page)
    page.click("#zoom-fit")
    page.keyboard.press("Shift+ArrowLeft")
    reload(page)
    page.click("#mark :text('lost in transit')")
    assert (frame_of(page), address(page)["x"]) == (moment, str(FIELD[0]))
    page.click("#mark-close")
    assert pixels_of(page, MARK_COLOUR) is None
    assert "note" not in address(page)


def test_a_note_in_an_address_stays_text(visit):
    page = visit("#frame=50&x=900&y=900&note=<b>bold</b>&mark=soon")
    expect(page.locator("#mark-note")).to_have_text("0:02 <b>bold</b>")


def test_a_great_bank_of_theirs_does_not_flatten_ours(visit):
    page = visit(name="crowded")
    plot = page.locator(".chart:has(#bank-minerals) .plot")
    heights = plot.locator("path").evaluate_all("paths => paths.map(p => p.getBBox().height)")
    whole, minerals, _, theirs = heights
    assert whole / 2 < minerals <= whole
    assert whole / 2 < theirs <= whole
    expect(plot).to_contain_text("theirs 15000")


def test_a_long_queue_and_many_kinds_of_unit_leave_the_squads_in_view(visit):
    page = visit(f"#frame={game.CROWD_FRAME}", name="crowded")
    assert in_view(page, "#squads li") >= 2
    assert in_view(page, "#queue li") >= 4
    assert in_view(page, "#own-legend li") >= 8
    expect(page.locator("#queue li")).to_have_count(40)


@pytest.mark.parametrize(("size", "log_rows"), [(LAPTOP, 12), ((1280, 600), 8), (DESKTOP, 25)])
def test_a_window_shows_the_controls_and_its_share_of_rows(visit, size, log_rows):
    page = visit(f"#frame={game.CROWD_FRAME}", size)
    assert in_view(page, "#play, #zoom-fit") == 2
    assert in_view(page, ".plot") == 7
    assert in_view(page, "#log li") >= log_rows
    expect(page.locator("#squads li").first).to_contain_text("fight, odds 1.99")
    if size == DESKTOP:
        assert in_view(page, "#squads li") == 12
        assert in_view(page, "#forces li") == page.locator("#forces li").count()


@pytest.mark.parametrize(("size", "name"), [*((s, "staged") for s in PHONES), (PHONE, "replay")])
def test_on_a_phone_a_tapped_row_stays_in_view_with_the_map(visit, size, name):
    page = visit(size=size, name=name)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#lists").evaluate("lists => lists.scrollIntoView({block: 'end'})")
    row = "#log li:nth-child(2)"
    before = middle(page, row)
    tap(page, *before)
    expect(page.locator(f"{row}.now")).to_have_count(1)
    assert middle(page, row) == pytest.approx(before, abs=1)
    assert in_view(page, f"{row}, #map, #clock") == 3


@pytest.mark.parametrize("size", PHONES)
def test_on_a_phone_every_chart_has_the_clock(visit, size):
    page = visit(size=size)
    assert page.locator(".axis:visible").count() == page.locator(".plot").count()
    page.locator(".chart").last.evaluate("chart => chart.scrollIntoView({block: 'end'})")
    tap(page, *middle(page, ".chart:last-child .plot"))
    assert frame_of(page) > 0
    assert in_view(page, "#clock") == 1


def test_a_finger_can_tap_a_unit(visit):
    page = visit(ON_THE_RUNNER, PHONE)
    x, y = middle(page, "#map")
    view = page.locator("#map").bounding_box()
    assert page.locator("#zoom").bounding_box()["y"] >= view["y"] + view["height"]
    tap(page, x + 5, y)
    expect(page.locator("#tip")).to_contain_text("lurker")
    tap(page, x, y + 120)
    expect(page.locator("#tip")).to_be_hidden()


def test_a_pinch_zooms_and_a_swipe_on_a_chart_scrolls(visit):
    page = visit(size=PHONE)
    x, y = middle(page, "#map")
    swipe(page, ((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    page.wait_for_url("**zoom=3")
    page.locator(".plot").first.scroll_into_view_if_needed()
    (x, y), scrolled = middle(page, ".plot"), page.evaluate("scrollY")
    tap(page, x, y)
    tapped = frame_of(page)
    swipe(page, ((x + 120, y), (x - 60, y)))
    swipe(page, ((x + 90, y), (x + 90, y - 150)))
    page.wait_for_function("before => scrollY > before", arg=scrolled)
    assert frame_of(page) == tapped > 0
