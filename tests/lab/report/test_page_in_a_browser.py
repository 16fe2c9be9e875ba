import shutil

import pytest

from bot.lab.report.page import write_page
from bot.runner.recording import read_recording
from bot.runner.recording.format import Aim
from bot.runner.recording.reader import LogEvent
from tests.recorded import HOSTILE_NAME

CHROMIUM = shutil.which("chromium")
if CHROMIUM is None:
    pytest.skip("there is no chromium on PATH", allow_module_level=True)
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

REORDER_FRAME = 600


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def fight_frame(raid_file):
    shots = read_recording(raid_file).snapshots
    return next(s.frame for s in shots if any(squad.verdicts for squad in s.tactics.squads))


@pytest.fixture(scope="module")
def page_file(raid_file, fight_frame):
    recording = read_recording(raid_file)
    reorder = {"event": "queue.reordered", "item": "overlord", "reason": HOSTILE_NAME}
    recording.events.append(LogEvent(frame=REORDER_FRAME, level="info", **reorder))
    recording.events.sort(key=lambda event: event.frame)
    shot = recording.snapshot_at(fight_frame)
    shot.tactics.aims.append(Aim(shot.units()[0].id, 2048, 2048))
    path = raid_file.with_suffix(".html")
    write_page(recording, path)
    return path


@pytest.fixture
def page(browser, page_file):
    """Fails a test that logged an error or asked for anything beyond the file."""
    page, complaints, requests = browser.new_page(), [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(page_file.as_uri())
    page.wait_for_selector("body[data-ready]")
    yield page
    page.close()
    assert complaints == []
    assert [url for url in requests if not url.startswith("data:")] == [page_file.as_uri()]


def drawing(page):
    return page.locator("#map").evaluate("canvas => canvas.toDataURL()")


def scrub(page, frame):
    page.locator("#scrub").fill(str(frame))


def test_it_plays_pauses_and_stops_at_the_end(page):
    first = drawing(page)
    page.select_option("#speed", "0.5")
    page.click("#play")
    expect(page.locator("#frame")).not_to_have_text("frame 0")
    page.click("#play")
    expect(page.locator("#play")).to_have_text("Play")
    page.select_option("#speed", "32")
    page.click("#play")
    last = page.locator("#scrub").get_attribute("max")
    expect(page.locator("#frame")).to_have_text(f"frame {last}", timeout=60_000)
    expect(page.locator("#play")).to_have_text("Play")
    assert drawing(page) != first


def test_everything_follows_the_scrubber(page, fight_frame):
    expect(page.locator("#enemy-legend")).to_be_empty()
    drones = page.locator(".chart", has_text="Drones").locator("b").first
    expect(drones).to_have_text("4")
    scrub(page, fight_frame)
    expect(page.locator("#enemy-legend")).to_contain_text("marine")
    expect(page.locator("#squads")).to_contain_text("fight")
    expect(page.locator("#queue")).to_contain_text("drone")
    expect(page.locator("#reorders")).not_to_contain_text(HOSTILE_NAME)
    scrub(page, REORDER_FRAME)
    expect(page.locator("#reorders")).to_contain_text("reordered overlord")
    expect(drones).not_to_have_text("4")


def test_zoom_and_each_layer_change_the_map(page, fight_frame):
    scrub(page, fight_frame)
    whole = drawing(page)
    for layer in ("verdicts", "goals", "aims", "fog"):
        page.uncheck(f"[name={layer}]")
        assert drawing(page) != whole, layer
        page.check(f"[name={layer}]")
    page.click("#zoom-in")
    assert drawing(page) != whole
    page.click("#zoom-fit")
    assert drawing(page) == whole
    page.click("#battles li >> nth=0")
    assert drawing(page) != whole


def test_the_log_filters_and_leads_to_its_moment(page):
    rows = page.locator("#log li")
    assert rows.count() > 3
    page.click("#topics >> text=game")
    expect(rows).to_contain_text(["game.started", "game.ended"])
    expect(rows).to_have_count(2)
    page.click("#topics >> text=game")
    page.fill("#filter", "Reordered OVERLORD")
    expect(rows).to_have_count(1)
    rows.click()
    expect(page.locator("#frame")).to_have_text(f"frame {REORDER_FRAME}")


def test_markup_in_a_name_shows_as_text(page):
    scrub(page, REORDER_FRAME)
    expect(page.locator("#opponent")).to_have_text(HOSTILE_NAME)
    expect(page.locator("#log")).to_contain_text(f"opponent {HOSTILE_NAME}")
    expect(page.locator("#reorders")).to_contain_text(HOSTILE_NAME)
    assert HOSTILE_NAME in page.title()
    assert page.locator("header b").count() == 0
