import json

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

from bot.bwapi.ids import Race, UnitType
from bot.cli.commands.openings import app
from bot.production.conditions import ALWAYS, NEVER
from bot.settings import load_settings, shipped_folder
from bot.strategy.openings.book import load_book
from bot.strategy.openings.files import read_files
from bot.strategy.openings.schema import plan_schema
from bot.strategy.plans.reading import read_plan
from bot.userfiles import UserError

PLAN = """\
name: Mine
against: terran
stages:
  - If: not mech
    until: 6:30
    army: {Mutas: 75%, ling: 25%}
    tech: [carapace, +1 melee]
    attack: true
  - tech: carapace, melee, hive
    army: [lurker, defiler]
    attack: never
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / next(iter(files))


def test_a_plan_is_read(tmp_path):
    plan = read_plan(write(tmp_path, {"a.yaml": PLAN}))
    first, second = plan.stages
    assert (plan.name, plan.against, plan.weight) == ("Mine", {Race.TERRAN}, 1)
    assert (str(first.when), str(first.until), second.drones) == ("not mech", "6:30", None)
    assert first.army == {UnitType.MUTALISK: 0.75, UnitType.ZERGLING: 0.25}
    assert second.army == {UnitType.LURKER: 0.5, UnitType.DEFILER: 0.5}
    assert [recipe.name for recipe in second.tech] == ["carapace 2", "melee attacks 2", "hive"]
    assert (first.attack, second.attack) == (ALWAYS, NEVER)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("untill: spire", "did you mean 'until'"),
        ("until: 11 mutalsk", "did you mean 'mutalisk'"),
        ("if: fast expansoin", "did you mean 'fast expansion'"),
        ("if: enemy is scary", "or a belief: worker rush"),
        ("if: enemy 5 corsiar", "did you mean 'corsair'"),
        ("if: enemy 14 cc", "'enemy 14 command centers'"),
        ("target: fourth", "natural"),
        ("attack: 500 lurker", "from 1 to 100"),
        ("army: {spire: 1}", "under 'tech'"),
        ("army: {drone: 1}", "'drones: N'"),
        ("army: {muta: 1, mutalisk: 2}", "twice"),
        ("army: {muta: 0}", "every share"),
        ("tech: [lurker]", "'lurker aspect'"),
        ("drones: 0", "greater than or equal to 1"),
    ],
)
@pytest.mark.parametrize("head", ["name: a\nstages", "steps: [drone]\nthen"])
def test_a_fault_in_a_stage_is_named_with_its_line(tmp_path, head, line, message):
    (fault,) = read_files([write(tmp_path, {"a.yaml": f"{head}:\n- bases: 2\n  {line}"})]).faults
    assert "a.yaml:4: " in fault
    assert message in fault


def test_an_opening_may_have_stages_of_its_own(tmp_path):
    path = write(tmp_path, {"rush.yaml": "steps: [pool]\nthen:\n  - army: {ultra: 1}"})
    (opening,) = read_files([path]).openings
    assert (opening.then.name, opening.then.stages[0].army) == ("rush", {UnitType.ULTRALISK: 1})


@pytest.mark.parametrize("plan", ["plans/p.yaml", "mine/plans/p.yaml"])
@pytest.mark.parametrize("given", ["mine", "mine/a.yaml"])
def test_plans_are_found_in_or_beside_the_openings(tmp_path, plan, given):
    write(tmp_path, {"mine/a.yaml": "steps: [pool]\nthen: mine", plan: PLAN})
    found = read_files([tmp_path / given])
    assert (found.faults, found.openings[0].then.path) == ([], tmp_path / plan)


def test_a_folder_named_plans_may_hold_openings_or_other_things(tmp_path):
    write(tmp_path, {"mine/plans/a.yaml": "steps: [pool]", "plans/holiday.yaml": "to: Seoul"})
    found = read_files([tmp_path / "mine"])
    assert (len(found.openings), found.plans, found.faults) == (1, [], [])


def test_the_book_has_the_shipped_plans_and_a_users_replace_them(tmp_path):
    shipped = load_book(load_settings()).plans
    name = shipped[0].name
    files = {
        "config.yaml": "openings: {folders: [mine]}",
        "mine/a.yaml": f"steps: [pool]\nthen: {name}",
        "plans/p.yaml": PLAN.replace("Mine", name),
        "b.yaml": "steps: [pool]\nthen: nonesuch",
    }
    book = load_book(load_settings(write(tmp_path, files)))
    assert len(book.plans) == len(shipped)
    assert book.find("a").then.path == tmp_path / "plans/p.yaml"
    with pytest.raises(UserError, match=r"b\.yaml:2: no plan is named 'nonesuch'"):
        book.find(str(tmp_path / "b.yaml"))


def test_plans_are_checked_and_listed(tmp_path):
    config = write(tmp_path, {"c.yaml": "openings: {folders: [plans]}", "plans/p.yaml": PLAN})
    run = CliRunner().invoke
    assert run(app, ["check", str(tmp_path / "plans")]).output == "1 plan checked: no faults.\n"
    rows = run(app, ["list", "--config", str(config)]).output.splitlines()
    assert ["Mine", "-", "1", "-", "-"] in [row.split() for row in rows]
    write(tmp_path, {"plans/p.yaml": PLAN.replace("stages", "stage")})
    result = run(app, ["check", "--config", str(config)])
    assert (result.exit_code, "did you mean 'stages'" in result.output) == (1, True)


def test_the_schema_is_current_and_fits_the_shipped_plans():
    schema = json.loads((shipped_folder() / "plans/plan.schema.json").read_bytes())
    assert schema == plan_schema(), "lurcher openings schema --plan > plans/plan.schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    for path in (shipped_folder() / "plans").glob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid({"stages": [{"dornes": 3}]})
