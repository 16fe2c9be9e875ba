import pytest

from bot.bwapi.ids import UnitType
from bot.lab.report import story
from bot.lab.report.log import log_rows
from bot.lab.report.names import research_name
from bot.lab.report.queues import queues
from bot.lab.report.series import series
from bot.runner.recording import read_recording
from bot.runner.recording.format import Death
from tests.lab.report.staged import REORDER_FRAME, event, staged
from tests.reference import needs_shared, reference_json


@pytest.fixture
def recording(raid_file):
    return read_recording(raid_file)


def lines(recording, prefix=""):
    rows = log_rows(recording, story.Places(recording, story.buildings(recording)))
    return [f"{r.title}|{r.subject}|{r.notes}" for r in rows if r.name.startswith(prefix)]


@pytest.mark.parametrize(
    ("name", "fields", "line"),
    [
        ("strategy.status", {"drones": 30, "hatcheries": 3}, "status||4 drones · 1 hatchery"),
        (
            "strategy.status",
            {"enemy": "2 siege_tank_tank_mode, 1 scv, 3 vulture_spider_mine"},
            "status||enemy 2 siege tanks, 1 SCV, 3 spider mines",
        ),
        (
            "production.started",
            {"item": "9 drone", "step": None, "waited": {"minerals": 345, "larva": 12}},
            "started|9 drone|waited 14 s for minerals and 0.5 s for a larva",
        ),
        ("enemy.belief", {"belief": "air", "held": True}, "we read their build as|air|"),
        ("enemy.belief", {"belief": "air", "held": False}, "we no longer read their build as|air|"),
        ("enemy.plan", {"plan": "early pool"}, "we read their build as|early pool|"),
        ("plan.chosen", {"plan": "my_mutas", "reason": "untried"}, "plan|my_mutas|untried"),
        ("strategy.stage", {"plan": "my_mutas", "stage": 2}, "began stage|2|plan my_mutas"),
        ("strategy.bent_opening", {"reason": "a rush"}, "adapted the opening||a rush"),
        ("strategy.left_opening", {"reason": "a rush"}, "left the opening||a rush"),
        ("strategy.left_book", {"reason": "a rush"}, "left the opening||a rush"),
        ("scout.sent", {"reason": "to see its tech"}, "scouting the enemy||to see its tech"),
        ("strategy.cancel", {"item": "Zerg_Hatchery 134"}, "cancelled|hatchery #134|"),
        ("order.refused", {"item": "lair", "reason": "no gas"}, "refused|lair|no gas"),
        (
            "order.refused",
            {"item": "Zerg_Lair"},
            "refused|lair|the game did not start it, with {bank} minerals, 0 gas and supply {used}",
        ),
        (
            "game.started",
            {"map": "\x06Big\x05_Map", "opponent": "Zerg_Drone 2"},
            "game started||map Big_Map · opponent Zerg_Drone 2",
        ),
        (
            "enemy.hunch",
            {"hunch": "two_gate", "chance": 0.8, "due": 4286, "wait_frames": 48, "proxy": False},
            "enemy hunch|two gate|chance 80% · due 3:00 · wait frames 2.0 s · not proxy",
        ),
        (
            "new.kind_of_event",
            {"army": {"Terran_Marine": 4}, "army_cost": 200.4, "tech": ["Protoss_Forge"], "x": []},
            "new kind of event||army 4 marines · army cost 200 minerals+gas · tech forge",
        ),
    ],
)
def test_an_event_is_put_in_a_players_words(recording, name, fields, line):
    recording.events, status = [event(0, name, **fields)], recording.statuses[0]
    (worded,) = lines(recording, name)
    assert worded.startswith(line.format(bank=status.minerals, used=(status.supply_used + 1) // 2))
    assert worded == line or "{" in line


def test_a_place_in_an_event_is_named(recording):
    recording.events = [event(0, "scout.sent", to=list(recording.header.start))]
    assert lines(recording, "scout")[0].startswith("scouting the enemy||to our main (")


def test_deaths_close_together_share_a_row(recording):
    x, y = recording.header.start
    recording.deaths = [
        Death(100, "own", 1, UnitType.ZERGLING, x, y, True),
        Death(101, "enemy", 2, UnitType.SCV, x, y, True),
        Death(102, "own", 3, UnitType.LARVA, x, y, True),
        Death(110, "own", 4, UnitType.ZERGLING, x + 50, y, True),
        Death(400, "own", 5, UnitType.DRONE, x, y, True),
    ]
    assert lines(recording, "deaths") == [
        "lost|2 zerglings|our main · 50 minerals+gas",
        "killed|1 SCV|our main · 50 minerals+gas",
        "lost|1 drone|our main · 50 minerals+gas",
    ]


def test_the_estimate_is_charted_and_not_logged(raid_file):
    recording = staged(raid_file)
    charted = series(recording)
    assert lines(recording, "enemy.estimate") == []
    assert charted["army.believed"] == ([240], [700])
    assert charted["workers.believed"] == ([240], [11])
    assert charted["army.foreseen"] == ([240 + 1440], [900])
    assert charted["army.true"].values == [story.VALUE[UnitType.SIEGE_TANK]]


def test_without_an_estimate_the_charts_count_what_was_remembered(recording):
    recording.events = []
    charted = series(recording)
    for shot in recording.snapshots:
        for side, label in (("own", "own"), ("enemy", "believed")):
            forces = story.forces(recording, shot, side)
            counts = {"workers": forces.workers, "army": forces.value, "bases": forces.bases}
            for name, count in counts.items():
                line = zip(*charted[f"{name}.{label}"], strict=True)
                assert [value for frame, value in line if frame <= shot.frame][-1] == count
    assert max(charted["army.believed"].values) == 100


def test_the_queue_has_an_item_that_came_and_went_between_two_samples(raid_file):
    at = {queue.frame: queue.entries for queue in queues(staged(raid_file))}
    assert at[REORDER_FRAME - 1] == [("lair", ""), ("drone", ""), ("overlord", "added")]
    assert at[REORDER_FRAME] == [("lair", ""), ("drone", "dropped"), ("overlord", "out of turn")]


@needs_shared
def test_research_has_the_games_names():
    types = reference_json("types.json")
    for kind in ("tech", "upgrade"):
        for item in types[f"{kind}s"]:
            if item["name"] not in ("", "None", "Unknown", "Upgrade_60"):
                name = research_name(kind, item["id"], 1).lower().replace("-", " ")
                assert item["name"].lower().replace("_", " ").endswith(name)
