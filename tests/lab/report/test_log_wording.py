from unittest.mock import Mock

import pytest

from bot.bwapi.ids import UnitType
from bot.lab.report import story
from bot.lab.report.log import log_rows
from bot.lab.report.names import research_name
from bot.lab.report.places import Places
from bot.lab.report.queues import queues
from bot.lab.report.series import series
from bot.practice.engine import PracticeEngine
from bot.production.items import Make
from bot.rules.recipes import recipe_for
from bot.runner.recording import read_recording
from bot.runner.recording.format import Death
from tests.lab.report.staged import REORDER_FRAME, event, staged
from tests.lab.review.staging import THEIR_MAIN, Stage
from tests.recorded import record
from tests.reference import needs_shared, reference_json


@pytest.fixture
def recording(raid_file):
    return read_recording(raid_file)


def rows(recording, prefix):
    found = log_rows(recording, Places(recording, story.buildings(recording)))
    return [row for row in found if row.name.startswith(prefix)]


def lines(recording, prefix=""):
    return [f"{row.title}|{row.subject}|{row.notes}" for row in rows(recording, prefix)]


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
            "started|9 drone|waited 14 s for minerals and 0.5 s for a larva"
            " at the head of the queue",
        ),
        ("enemy.belief", {"belief": "air", "held": True}, "we read their build as|air|"),
        ("enemy.belief", {"belief": "air", "held": False}, "we no longer read their build as|air|"),
        ("enemy.plan", {"plan": "early pool"}, "we read their build as|early pool|"),
        ("plan.chosen", {"plan": "my_mutas", "reason": "untried"}, "plan|my_mutas|untried"),
        ("strategy.stage", {"plan": "my_mutas", "stage": 2}, "began stage|2|plan my_mutas"),
        ("strategy.bent_opening", {"reason": "a rush"}, "adapted the opening||a rush"),
        ("strategy.left_opening", {"reason": "a rush"}, "left the opening||a rush"),
        ("strategy.left_book", {"reason": "a rush"}, "left the opening||a rush"),
        ("combat.flee", {"reason": "edge -0.20, needs +0.10"}, "flee||odds 0.67, needs 1.22"),
        ("mission.began", {"mission": "watch 64, 64"}, "began|watch the middle|"),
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


def test_an_item_waits_from_when_it_was_queued(recording):
    recording.events = [
        event(100, "queue.added", item="drone"),
        event(200, "queue.added", item="lair"),
        event(300, "queue.added", item="drone"),
        event(310, "queue.added", item="spire"),
        event(350, "production.started", item="drone", step=3),
        event(400, "queue.repaired", item="lair"),
        event(1540, "production.started", item="drone", waited={"minerals": 12}),
        event(1640, "production.started", item="lair"),
        event(1740, "queue.dropped", item="spire, drone", reason="a rush"),
    ]
    assert lines(recording, "production") + lines(recording, "queue.dropped") == [
        "started|drone|from the opening",
        "started|drone|queued at 0:04, 60 s before"
        " · waited 0.5 s for minerals at the head of the queue",
        "started|lair|queued at 0:08, 60 s before",
        "dropped|spire, drone|a rush · queued at 0:12, 60 s before",
    ]


def test_a_long_queue_is_recorded_whole(tmp_path):
    def lengthen(brain):
        brain.production.queue.items[:] = [Make(recipe_for(UnitType.DRONE)) for _ in range(40)]

    watcher = Mock(frame=lengthen)
    path, _ = record(PracticeEngine("idle", seed=1), tmp_path, frames=50, watchers=[watcher])
    assert queues(read_recording(path))[-1].entries == [("drone", "")] * 40


def test_the_log_gives_back_what_an_older_recording_cut_from_the_queue(recording):
    head = ["drone"] * 24
    recording.statuses = [s._replace(queue=head) for s in recording.statuses]
    recording.events = [
        event(30, "queue.added", item="lair"),
        event(500, "production.started", item="spire", step=30),
    ]
    at = {queue.frame: [item for item, _ in queue.entries] for queue in queues(recording)}
    assert at[0] == [*head, "spire"]
    assert at[48] == [*head, "spire", "lair"]
    assert at[max(at)] == [*head, "lair"]


def test_a_status_counts_all_losses_so_far_and_says_which_were_soldiers(recording):
    recording.deaths = [
        Death(10, "own", 1, UnitType.ZERGLING, 0, 0, True),
        Death(20, "own", 2, UnitType.OVERLORD, 0, 0, True),
        Death(30, "enemy", 3, UnitType.SCV, 0, 0, True),
        Death(90, "own", 4, UnitType.DRONE, 0, 0, True),
    ]
    recording.events = [event(50, "strategy.status", traded="25 for 0")]
    assert lines(recording, "strategy") == [
        "status||lost 125 minerals+gas (25 in soldiers) and killed 50 (0 in soldiers)"
    ]


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        ("12, 12", "our main"),
        ("112, 112", "their main"),
        ("112, 12", "the 1 o'clock base"),
        ("120, 66", "open ground at 3 o'clock"),
        ("64, 4", "open ground at 12 o'clock"),
    ],
)
def test_a_squad_is_named_by_its_place_as_players_would(tile, words):
    stage = Stage(2)
    stage.log(1, "combat.fight", squad=f"guard {tile}")
    recording = stage.recording()
    recording.header.naturals.append((THEIR_MAIN, (3600, 3000)))
    assert lines(recording, "combat") == [f"fight|guard {words}|"]


def test_a_verdicts_row_goes_to_the_skirmish_that_had_those_odds():
    stage = Stage(2)
    verdicts = [(500, 500, True, 0.6), (900, 900, True, 0.18)]
    stage.squads = [("attack", "attack", (0, 0), [1], verdicts)]
    stage.log(1, "combat.fight", squad="attack", reason="odds 1.45, needs 1.10")
    assert [row.at for row in rows(stage.recording(), "combat")] == [(900, 900)]


@needs_shared
def test_research_has_the_games_names():
    types = reference_json("types.json")
    for kind in ("tech", "upgrade"):
        for item in types[f"{kind}s"]:
            if item["name"] not in ("", "None", "Unknown", "Upgrade_60"):
                name = research_name(kind, item["id"], 1).lower().replace("-", " ")
                assert item["name"].lower().replace("_", " ").endswith(name)
