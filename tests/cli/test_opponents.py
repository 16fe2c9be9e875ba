import pytest
from typer.testing import CliRunner

from bot.cli.app import build_app
from bot.strategy.learning import store
from bot.strategy.learning.history import History, PastGame


def shown(folder):
    result = CliRunner().invoke(build_app(), ["opponents", str(folder)], catch_exceptions=False)
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def save(folder, name, *games):
    history = History(version=2, opponent=name, played=len(games), games=games)
    store.save(history, folder / f"{store.file_stem(name.encode())}.json")


@pytest.mark.parametrize("named", [".", "learning", "learning/one", "learning/one/bot/read"])
def test_a_gauntlets_folder_shows_what_our_side_learned(tmp_path, named):
    game = PastGame(opening="4 pool", result="win")
    save(tmp_path / "learning/one/bot/read", "One", game)
    save(tmp_path / "learning/one/opponent/read", "Lurcher", game)
    assert [line for line in shown(tmp_path / named) if "lost" in line and ":" in line] == [
        "One (random): 1 won, 0 lost"
    ]


def test_plans_and_openings_given_up_are_shown(tmp_path):
    save(
        tmp_path / "write",
        "One",
        PastGame(opening="12 hatch", result="win", starts=4, plan="ultralisks", left_opening=4000),
        PastGame(opening="12 hatch", result="unfinished", starts=4),
        PastGame(opening="12 hatch", result="host failed", starts=4, plan="ultralisks"),
    )
    assert shown(tmp_path)[1:5] == [
        "opening won-lost 4 starts left early",
        "12 hatch 1-0 1-0 1",
        "plan won-lost 4 starts",
        "ultralisks 1-0 1-0",
    ]
