"""Going on with a run: what may have changed since, and what is played again."""

import json
import shutil
import threading
from pathlib import Path

import pytest

from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.trees import read_tree, write_tree
from bot.settings import load_settings, shipped_folder
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux
from tests.lab.arena import lurcher, row, stand_in_for_games

pytestmark = needs_linux

RELEASED = Path(__file__).parent / "released-run"
TWIN = {"lurcher": {"config": "twin.yaml"}}


@pytest.fixture
def played(monkeypatch):
    return stand_in_for_games(monkeypatch)


@pytest.fixture
def experiment(arena, played, monkeypatch):
    """One round is played, of a run that has every kind of part."""
    shipped = arena.folder / "shipped"
    for name in ("openings", "plans"):
        shutil.copytree(shipped_folder() / name, shipped / name)
    monkeypatch.setattr("bot.strategy.openings.book.shipped_folder", lambda: shipped)
    (arena.folder / "code").mkdir()
    monkeypatch.setattr("bot.__file__", str(arena.folder / "code/__init__.py"))
    files = {
        "code/brain.py": "think = 1",
        "mine/mine.yaml": "steps: [9 spawning pool]\n",
        "ours.yaml": "openings: {folders: [mine]}\n",
        "twin.yaml": "combat: {attack: true}\n",
        "old.jar": "1",
    }
    for name, text in files.items():
        (arena.folder / name).parent.mkdir(exist_ok=True)
        (arena.folder / name).write_text(text)
    clients = {"twin": TWIN, "old": {"command": ["./launcher", "old.jar", "{pid}"]}}
    arena.write("module", clients=clients, config="ours.yaml")
    arena.run()
    return arena


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("panel.yaml", "Terran", "protoss", "opponent module"),
        ("module.so", "", "rebuilt", "opponent module"),
        ("brain.json", "", "{}", "opponent module"),
        ("twin.yaml", "true", "false", "opponent twin"),
        ("old.jar", "1", "2", "opponent old"),
        ("(2)One.scx", "", "edited", r"map \(2\)One"),
        ("mine/mine.yaml", "9 ", "5 ", "openings or plans"),
        ("ours.yaml", "", "combat: {attack: false}\n", "config"),
        ("code/brain.py", "1", "2", "Lurcher's code, opponent twin"),
        ("panel.yaml", "", "opening: mine\n", "openings or plans"),
        ("panel.yaml", "", "frame_limit: 9000\n", "frame limit"),
        ("panel.yaml", "", "learning: false\n", "learning switch"),
        ("panel.yaml", "", "seat: old\n", "seated bot"),
    ],
)
def test_another_experiment_is_refused_by_name(experiment, file, old, new, named):
    before = read_tree(experiment.out)
    edit(experiment.folder / file, old, new)
    with pytest.raises(UserError, match=rf"Changed since: {named}\. .*--out"):
        experiment.run("--rounds", 2)
    assert read_tree(experiment.out) == before


@pytest.mark.parametrize("folder", ["shipped/plans", "mine"])
def test_a_changed_plan_is_another_experiment(experiment, folder):
    (experiment.folder / folder / "greed.yaml").write_text("stages: [{drones: 60}]")
    with pytest.raises(UserError, match="openings or plans"):
        experiment.run()


def test_changed_tuning_is_another_experiment(experiment):
    name, value = next(each for each in load_settings().tuning if isinstance(each[1], float))
    edit(experiment.folder / "ours.yaml", "", f"tuning: {{{name}: {value + 0.01}}}\n")
    with pytest.raises(UserError, match="Changed since: config"):
        experiment.run()


def test_the_same_experiment_resumes_wherever_it_lies(experiment, played, monkeypatch):
    folder = experiment.folder
    (folder / "mine").rename(folder / "moved")
    (folder / "module.so").rename(folder / "moved.so")
    edit(folder / "ours.yaml", "mine", "moved")
    edit(folder / "moved/mine.yaml", "steps: [9 spawning pool]", "# safe\nsteps: [9 Spawning Pool]")
    edit(experiment.file, "module.so", "moved.so")
    edit(experiment.file, "opponents:\n", "opponents:\n  new: {race: zerg}\n")
    monkeypatch.chdir(folder / "moved")
    output = lurcher("gauntlet", "../panel.yaml", "--out", "../out").output
    assert "Resuming: 3 of 4" in output
    assert [job.fixture.opponent for job in played[3:]] == ["new"]


def test_a_plans_comments_and_its_neighbours_are_no_part_of_the_experiment(experiment):
    plans = experiment.folder / "shipped/plans"
    edit(next(plans.glob("*.yaml")), "", "# a line further down\n")
    (experiment.folder / "plans").mkdir()
    (experiment.folder / "plans/todo.yaml").write_text("- buy milk")
    assert (
        "Resuming: 3 of 3" in lurcher("gauntlet", experiment.file, "--out", experiment.out).output
    )


def test_a_changed_opponent_does_not_bar_the_others(experiment):
    edit(experiment.folder / "module.so", "", "rebuilt")
    assert row(experiment.run("--opponent", "old", "--rounds", 2), "old")[1] == "0/2"


def test_an_edit_during_a_run_is_not_played(experiment, played):
    from bot.lab.gauntlet.game import play

    edit(experiment.folder / "ours.yaml", "", "combat: {attack: false}\n")
    record = play(played[0], threading.Event()).record
    assert (record.outcome.counts, record.cause) == (False, "not as when the run began: config")


def test_a_game_that_did_not_count_is_played_again(arena, played):
    arena.write("win", "engine failed")
    arena.run()
    assert "engine failed on (2)One: engine failed" in arena.run()
    assert [job.fixture.opponent for job in played] == ["win", *["engine failed"] * 2]
    assert (arena.status, len(arena.records())) == (1, 2)


@pytest.mark.parametrize(
    ("deleted", "read"),
    [([2], [b"12"]), ([1], [b"1"]), ([2, 1], [b"1", b"12"]), ([2, 0], [None, b"12"])],
)
def test_a_game_played_again_is_learned_once(arena, played, deleted, read):
    arena.write("win", rounds=3)
    arena.run()
    notes = arena.out / "games/win-(2)One-3/notes.txt"
    notes.write_text("mine")
    for index in deleted:
        arena.delete_line(index)
    arena.run("--rounds", 4)
    assert [job.read["bot"].get("rounds") for job in played[3:-1]] == read
    assert all(f"round {job.fixture.round}" not in job.read["bot"] for job in played)
    assert (arena.out / "learning/win/bot/read/rounds").read_text() == "1234"
    assert notes.exists()


def test_a_full_disk_costs_only_the_game_being_written(arena, played, monkeypatch):
    arena.write("win", rounds=2)
    arena.run("--rounds", 1)
    before, replace = (arena.out / "results.jsonl").read_bytes(), Path.replace

    def full(draft, target):
        if target.name == "results.jsonl":
            raise OSError(28, "No space left on device")
        replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        with pytest.raises(OSError, match="No space"):
            arena.run()
    assert (arena.out / "results.jsonl").read_bytes() == before
    arena.run()
    assert (arena.out / "learning/win/bot/read/rounds").read_text() == "12"


def test_a_released_run_opens_whole():
    for line in (RELEASED / "results.jsonl").read_text().splitlines():
        stored, record = json.loads(line), Record.model_validate_json(line)
        opened = record.model_dump(mode="json", exclude_unset=True)
        assert opened == stored | {"frames": stored["game"]["frames"]}


def test_a_released_win_that_was_called_out_of_sync_is_a_win():
    stored = json.loads((Path(__file__).parent / "results-v1.jsonl").read_text())
    stored["outcome"] = "out of sync"
    assert Record.model_validate(stored).outcome == Outcome.WIN
    stored["game"]["enemy_status"] = "left"
    assert Record.model_validate(stored).outcome == Outcome.OUT_OF_SYNC


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("fault", ["crashed", "stalled"])
@pytest.mark.parametrize(
    ("frames", "outcome"),
    [(20_000, "win by forfeit"), (3, "could not be played"), (None, "could not be played")],
)
def test_an_opponents_stored_fault_is_a_forfeit_if_it_came_in_mid_game(
    version, fault, frames, outcome
):
    stored = json.loads((Path(__file__).parent / "results-v1.jsonl").read_text())
    stored |= {"version": version, "outcome": f"opponent {fault}", "cause": "why"}
    if version == 1:
        stored["game"] = frames and stored["game"] | {"frames": frames}
    else:
        stored |= {"frames": frames, "game": None}
    record = Record.model_validate_json(json.dumps(stored))
    assert (record.outcome, record.cause) == (outcome, f"the opponent {fault}: why")
    assert Record.model_validate_json(record.model_dump_json()) == record


def test_a_released_run_is_shown_and_never_added_to(arena, played):
    shutil.copytree(RELEASED, arena.out)
    (arena.folder / "(2)Benzene.scx").touch()
    arena.write("idle", maps=["(2)Benzene.scx"], rounds=2)
    assert row(arena.run(), "idle")[1] == "2/2"
    assert arena.status == 0
    with pytest.raises(UserError, match="an earlier release began this run"):
        arena.run("--rounds", 3)
    assert read_tree(arena.out) | {".lock": b""} == read_tree(RELEASED) | {".lock": b""}
    # With its lines deleted, what it has learned is still there, and so are its games' folders.
    line = (arena.out / "results.jsonl").read_bytes().splitlines()[0]
    write_tree(arena.out, {"results.jsonl": b"", "games/idle-(2)Benzene-1/result.json": line})
    with pytest.raises(UserError, match="an earlier release began this run"):
        arena.run()
    assert played == []
