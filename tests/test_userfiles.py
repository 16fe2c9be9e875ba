import time
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from bot.userfiles import UserError, load_model


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Branch(Strict):
    condition: str = Field(alias="if")
    then: list["str | Branch"]
    otherwise: list["str | Branch"] = Field([], alias="else")


class Stage(Strict):
    drones: int = Field(0, ge=0)
    army: dict[str, float] = {}
    race: Literal["zerg", "terran"] | list[Literal["zerg", "terran"]] = "zerg"


class Player(Strict):
    race: str


Tagged = Annotated[
    Annotated[str, Tag("text")] | Annotated[Branch, Tag("then")],
    Discriminator(lambda value: "then" if isinstance(value, dict) else "text"),
]


class Build(Strict):
    steps: list[str | Branch] = []
    tagged: list[Tagged] = []
    then: Annotated[str, Field(max_length=9)] | list[Stage] | None = None
    players: dict[str, Player] = {}


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "a.yaml").write_text(content, encoding="utf-8")
        return load_model(tmp_path / "a.yaml", Build)

    return load


def test_unions_and_nested_models_are_read_by_their_shape(load):
    build = load(
        "steps:\n- 9\n- If: air\n  THEN:\n  - if: 4\n    then: [No]\n  Else: [spore]\n"
        "then:\n- Drones: 28\n  Race: TERRAN\n- race: [Zerg]"
    )
    first, branch = build.steps
    assert (first, branch.otherwise, branch.then[0].then) == ("9", ["spore"], ["No"])
    assert build.then == [Stage(drones=28, race="terran"), Stage(race=["zerg"])]
    assert load("then: 3").then == "3"


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("steps:\n- a\n- if: b\n  then:\n  - if: c\n    then: d", 6, "then should be a list"),
        ("tagged:\n- a\n- if: b\n  then:\n  - if: c\n    then: d", 6, "then should be a list"),
        ("steps:\n- a\n- if: b\n  then: [c]\n  els: [d]", 5, "did you mean 'else'"),
        ("steps:\n- a\n- if: b", 3, "steps.then is missing"),
        ("steps:\n- a\n- [b]", 3, "this entry of steps should be one piece of text"),
        ("then:\n- drones: 1\n- army: {a: 1}\n  drones: -1", 4, "then.drones is '-1'"),
        ("then:\n- drones: 1\n- drones: 1.000", 3, "write 1000"),
        ("then:\n- army:\n    a: 1\n    b: many", 4, "then.army.b is 'many'"),
        ("then:\n- race:\n  - zerg\n  - teran", 4, "did you mean 'terran'"),
        ("then:\n- race: teran", 2, "did you mean 'terran'"),
        ("steps: []\nthen: a long name", 2, "at most 9 characters"),
        ("players:\n  a: {race: zerg}\n  b:", 3, "'b' has no value"),
    ],
)
def test_a_nested_fault_is_named_once_with_its_line(load, tmp_path, content, line, message):
    with pytest.raises(UserError) as caught:
        load(content)
    (fault,) = str(caught.value).splitlines()
    assert fault.startswith(f"{tmp_path / 'a.yaml'}:{line}: ")
    assert message in fault


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" " * 60_000 + "a", "start with a key"),
        ("steps: [" + "a," * 20_000 + "]", "limit of 1000 entries"),
        ("steps: [" + "{if: a,then: [a,a,a,a,a,a,a,a,a]}," * 1500 + "]", "limit of 1000 entries"),
        ("{" + "a," * 30_000 + "}", "more faults"),
        ("then: [army: {" + "".join(f"{n}: a," for n in range(7000)) + "}]", "more faults"),
    ],
    ids=["spaces", "steps", "nested steps", "keys", "values"],
)
def test_an_outsize_file_gets_a_short_and_cheap_refusal(load, content, message):
    began = time.process_time()
    with pytest.raises(UserError, match=message) as caught:
        load(content)
    assert time.process_time() - began < 2
    assert len(str(caught.value).splitlines()) < 25
