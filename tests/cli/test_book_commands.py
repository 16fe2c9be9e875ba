from typer.testing import CliRunner

from bot.cli.app import build_app
from bot.strategy.learning import store
from bot.strategy.learning.history import History, PastGame


def lurcher(*args):
    return CliRunner().invoke(build_app(), [str(arg) for arg in args])


def test_the_shipped_book_passes_the_check():
    assert lurcher("openings", "check").exit_code == 0


def test_check_prints_one_line_for_each_fault(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text('nmae: a\nsteps:\n  - marine\n  - drone\n  - "po\\nl\\e[2J"\n')
    result = lurcher("openings", "check", tmp_path, tmp_path / "absent.yaml")
    assert result.exit_code == 1
    places = [line.partition(": ")[0] for line in result.stdout.splitlines()]
    assert places == [f"{path}:1", f"{path}:3", f"{path}:5", f"{tmp_path / 'absent.yaml'}:1"]
    assert "\x1b" not in result.stdout


def test_check_notes_insertions_without_failing(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text("steps:\n  - 12 hatch\n")
    result = lurcher("openings", "check", path)
    assert result.exit_code == 0
    assert f"{path}:2: note: inserted an overlord at 9 supply" in result.stdout


def test_list_shows_a_users_opening_as_text(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/a.yaml").write_text("name: '[/red] :smile:'\nsteps: [pool]")
    (tmp_path / "config.yaml").write_text("openings: {folders: [mine]}")
    listed = lurcher("openings", "list", "--config", tmp_path / "config.yaml").stdout
    assert "[/red] :smile:" in listed
    assert "3 hatch muta" in listed


def test_show_prints_the_queue():
    assert lurcher("openings", "show", "12 hatch").stdout.splitlines() == [
        "5 x drone",
        "overlord",
        "3 x drone",
        "hatchery @ natural",
        "spawning pool",
    ]


def test_opponents_shows_results_plans_and_unreadable_files(tmp_path):
    game = PastGame(opening="[/b]", result="win", starts=2, frames=9, enemy_builds=("proxy",))
    history = History.empty("[/i]\x1b").after(game)
    store.save(history, tmp_path / "write" / f"{store.file_stem(b'a')}.json")
    (tmp_path / "write" / f"{store.file_stem(b'b')}.json").write_text('{"version": 3}')
    shown = lurcher("opponents", tmp_path).stdout
    assert "[/i]\\x1b (random): 1 won, 0 lost" in shown
    assert "proxy 100%" in shown
    assert "[/b]" in shown
    assert "a newer Lurcher" in " ".join(shown.split())


def test_opponents_says_when_there_is_nothing(tmp_path):
    assert "Nothing has been learned" in lurcher("opponents", tmp_path).stdout
