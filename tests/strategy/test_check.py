"""What `openings check` says of files whose every line can be read, and where it says it."""

import pytest
from typer.testing import CliRunner

from bot.cli.commands.openings import app
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from tests.hosts.practice import end_at


@pytest.fixture
def check(tmp_path):
    def check(text, *arguments, **others):
        files = {"mine/a": text} | {f"plans/{name}": other for name, other in others.items()}
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / f"{name}.yaml").write_text(content, encoding="utf-8")
        result = CliRunner().invoke(app, ["check", *(arguments or [str(tmp_path / "mine/a.yaml")])])
        assert isinstance(result.exception, SystemExit | None)
        lines = result.output.replace(str(tmp_path), "").replace("\\", "/").splitlines()
        return result.exit_code, [line for line in lines if "inserted" not in line]

    return check


def plan(*stages, head="stages"):
    return f"{head}:\n" + "".join(f"- {{{stage}}}\n" for stage in (*stages, ""))


def test_a_plan_that_never_advances_is_a_fault(check):
    code, (first, second) = check(
        "steps: [9 pool, 9 overlord]\nthen:\n"
        "  - {until: 11 mutalisk, drones: 12, army: [zergling]}\n"
        "  - {drones: 25, bases: 2, army: [hydralisk], attack: 6 lurker}\n"
    )
    assert code == 1
    assert first.startswith("/mine/a.yaml:3: this stage can never end")
    assert second.startswith("/mine/a.yaml:4: the army can never attack")


@pytest.mark.parametrize(
    ("stage", "reason"),
    [
        ("until: 30 drones, drones: 20", "write 'drones: 30'"),
        ("until: 40 drones, bases: 2", "stop at 32 drones"),
        ("until: hive, army: [mutalisk]", "list it under 'tech'"),
        ("until: lair, drones: 15, army: [zergling]", "list it under 'tech'"),
        ("until: +3 carapace, tech: [lair, carapace]", "carapace 3"),
        ("attack: adrenal and 12 lings, army: [zergling]", "adrenal glands"),
        ("until: 2 spires, army: [mutalisk]", "no more than 1 spire"),
        ("until: 6 defilers, army: [defiler]", "no more than 3 defiler"),
        ("drop: 2 lurker or 4 ultralisk, army: [hydralisk]", "list it under 'army'"),
        ("if: air and not (air or cloak)", "'air' rules out 'not air'"),
        ("until: 6:00 and not 5:00", "'6:00' rules out 'not 5:00'"),
    ],
)
def test_a_condition_that_can_never_hold_is_a_fault(check, stage, reason):
    code, (fault,) = check(plan(stage))
    assert (code, fault.startswith("/mine/a.yaml:2: "), reason in fault) == (1, True, True)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (plan("until: never"), "those after it never start"),
        ("stages: [{until: 6:00}]", "the last stage never ends"),
        (plan("until: 3 bases, bases: 2"), "write 'bases: 3'"),
        (plan("until: 11 mutalisk or 8:00, army: [zergling]"), "'11 mutalisk' can never hold"),
        (plan("until: 6 lurker, attack: 8 lurker, army: [lurker]"), "before '8 lurker' holds"),
        (plan("army: [muta]", "until: 12 muta, army: [hydra]"), "not in this stage's army"),
        (plan("if: mech", head="against: protoss\nstages"), "no race in 'against' shows mech"),
        (plan("if: spire, army: [hydralisk]"), "this stage may never start"),
        ("against: zerg\nsteps: [if bio then drone]", "no race in 'against' shows bio"),
        ("steps: [9 pool, gas, 100 speed]", "100 is a supply"),
    ],
)
def test_what_is_only_doubtful_draws_a_note(check, text, note):
    code, (line, _) = check(text)
    assert (code, ": note: " in line, note in line) == (0, True, True)


@pytest.mark.parametrize(
    "text",
    [
        plan("until: lurker aspect and 50% lair and 3 extractors, army: [lurker]"),
        plan("until: speed and 24 lings, army: [zergling]"),
        plan("until: 6 hydralisk", "army: [hydralisk]"),
        plan("if: air, until: never", "drop: ventral sacs"),
        plan("army: [muta]", "if: air, army: [hydra]", "until: 12 muta"),
        plan("until: spire and 13 drones, drones: 9", head="steps: [15 gas, spire]\nthen"),
        "steps: [9 gas, if air then spire, if spire then muta, if 2 sunkens then drone]",
    ],
)
def test_what_the_bot_gets_unlisted_counts(check, text):
    code, lines = check(text)
    assert (code, [line for line in lines if "never" in line]) == (0, [])


def test_the_shipped_book_has_nothing_that_may_never_hold(check):
    code, lines = check("", "--")
    assert (code, [line for line in lines if "never" in line]) == (0, [])


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("if spire then spore", "not the enemy's"),
        ("if 6 mutas then spore", "not the enemy's"),
        ("evo at 3 bases", "take only 1"),
        ("attack when air and no air", "rules out"),
        ("attack when air and not air", "rules out"),
    ],
)
def test_a_step_whose_condition_can_never_hold_is_a_fault(check, step, reason):
    code, (fault,) = check(f"steps:\n- 9 pool\n- {step}")
    assert (code, fault.startswith("/mine/a.yaml:3: "), reason in fault) == (1, True, True)


@pytest.mark.parametrize(
    "text",
    [
        plan("until: 11 mutalisk, army: [zergling]", head="steps: [drone]\nthen"),
        "steps: [if spire then spore]",
        "steps: [drone at 3 bases]",
        "steps: [attack when air and not air]",
    ],
)
@pytest.mark.parametrize("config", ["", "openings: {folders: [mine]}"])
def test_a_game_starts_with_a_warning_of_what_can_never_hold(check, tmp_path, capsys, text, config):
    assert check(text)[0] == 1
    (tmp_path / "config.yaml").write_text(config)
    settings, engine = load_settings(tmp_path / "config.yaml"), PracticeEngine("idle", seed=1)
    opening = load_book(settings).find(str(tmp_path / "mine/a.yaml"))
    end_at(engine, 20, won=True)
    (result,) = play_games(engine, settings, opening=opening, fatal=True, shed=False)
    (warning,) = capsys.readouterr().err.splitlines()
    assert (result.opening, "a.yaml:" in warning, "can never" in warning) == ("a", True, True)


def test_an_opening_answers_for_the_plan_that_it_names(check):
    code, (fault,) = check("steps: [9 pool]\nthen: late", late=plan("until: 11 mutalisk"))
    assert (code, fault.startswith("/plans/late.yaml:2: this stage can never end")) == (1, True)


def test_a_plan_that_only_its_openings_lead_to_is_checked_after_each(check):
    late = plan("until: spire", head="weight: 0\nstages")
    assert check("steps: [9 gas, spire]\nthen: late", late=late)[0] == 0
    code, (fault,) = check("steps: [9 pool]\nthen: late", late=late)
    assert (code, fault.startswith("/plans/late.yaml:3: this stage can never end")) == (1, True)


@pytest.mark.parametrize(
    "todo",
    ["- buy milk\n- fix: it", "ring Sam", "a: b: c", "stages: [build, test]", "stage: draft"],
)
def test_a_stranger_in_a_plans_folder_nearby_is_passed_over(check, todo):
    assert check("steps: [9 pool]", todo=todo) == (0, ["1 opening checked: no faults."])


@pytest.mark.parametrize("line", ["- {drones: many}", "- {drones: 1", "- {until: 11 mutalsk}"])
@pytest.mark.parametrize("then", ["late", "Late Game", "[]"])
def test_a_bad_line_in_a_plan_is_the_only_fault(check, line, then):
    text = f"name: late game\nstages:\n{line}"
    code, (fault,) = check(f"steps: [9 pool]\nthen: {then}", late=text)
    assert (code, fault.startswith("/plans/late.yaml:")) == (1, True)


def test_a_stranger_that_an_opening_names_gets_its_faults(check):
    code, (fault,) = check("steps: [9 pool]\nthen: todo", todo="- buy milk")
    assert (code, fault.startswith("/plans/todo.yaml:1: expected lines")) == (1, True)


def test_an_exclamation_mark_is_not_lost_to_yaml(check):
    code, (fault,) = check("stages:\n- if: !air\n- drones: 9")
    assert (code, "a.yaml:2: " in fault, "write 'not'" in fault) == (1, True, True)


def test_races_go_by_their_matchups(check):
    assert check("against: [ZvT, toss]\nsteps: [if mech then drone]")[0] == 0


@pytest.mark.parametrize("tuning", ["attack_edge: -0.9", "retreat_edge: 0.99"])
def test_settings_that_clash_are_blamed_on_the_users_line(check, tmp_path, tuning):
    code, (fault,) = check(f"tuning:\n  {tuning}", "--config", str(tmp_path / "mine/a.yaml"))
    assert (code, fault.startswith("/mine/a.yaml:2: retreat_edge")) == (1, True)


@pytest.mark.parametrize(("sunkens", "is_noted"), [(1, True), (2, False)])
def test_a_stage_may_wait_for_the_colonies_that_it_asks_for(check, sunkens, is_noted):
    _, lines = check(plan(f"until: 2 sunken, sunkens: {sunkens}"))
    assert any("may never end" in line for line in lines) == is_noted
