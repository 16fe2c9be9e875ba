import json
import unicodedata

import jsonschema
import pytest
import yaml

from bot.bwapi.ids import Race
from bot.settings import load_settings, shipped_folder
from bot.strategy.openings.book import load_book
from bot.strategy.openings.reading import read_opening
from bot.strategy.openings.schema import opening_schema
from bot.userfiles import UserError

CLEAN = "name: Café\nagainst: [zerg, protoss]\nsteps:\n  - 9 spawning pool\n  - 3 x zergling\n"


@pytest.fixture(scope="module")
def book():
    return load_book(load_settings())


def book_with(tmp_path, files, config=""):
    (tmp_path / "mine").mkdir()
    for name, text in files.items():
        (tmp_path / "mine" / name).write_text(text, encoding="utf-8")
    (tmp_path / "config.yaml").write_text(f"openings:\n  folders: [mine]\n{config}")
    return load_book(load_settings(tmp_path / "config.yaml"))


def test_the_book_has_a_choice_for_every_race(book):
    assert len(book.openings) >= 24
    assert all(opening.description for opening in book.openings)
    for race, least in {Race.ZERG: 6, Race.TERRAN: 6, Race.PROTOSS: 6, Race.RANDOM: 3}.items():
        assert sum(race in opening.against for opening in book.openings) >= least


def test_the_schema_is_current_and_fits_the_book(book):
    schema = json.loads((shipped_folder() / "openings/opening.schema.json").read_bytes())
    assert schema == opening_schema(), "lurcher openings schema > openings/opening.schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    for opening in book.openings:
        validator.validate(yaml.safe_load(opening.path.read_bytes()))
    assert not validator.is_valid({"stesp": ["drone"]})


def test_an_opening_is_found_by_name_or_file(book, tmp_path):
    assert book.find(" 12_Hatch").name == "12 hatch"
    (tmp_path / "my build.yml").write_text("steps: [9 pool]")
    assert book.find(str(tmp_path / "my build.yml")).name == "my build"
    with pytest.raises(UserError, match="did you mean '3 hatch muta'"):
        book.find("3 hatch mutas")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.upper().replace("CAFÉ", "Café").encode(),
        CLEAN.replace("[zerg, protoss]", "Zerg, Protoss").encode(),
        CLEAN.replace("\n", "  \n\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_a_file_as_editors_save_it_reads_the_same(tmp_path, content):
    (tmp_path / "a.yaml").write_bytes(content)
    opening = read_opening(tmp_path / "a.yaml")
    assert (opening.name, opening.against) == ("Café", {Race.ZERG, Race.PROTOSS})
    assert [str(item) for item in opening.items].count("zergling") == 3


def test_a_users_folder_adds_and_replaces_openings(book, tmp_path):
    files = {"a.YML": CLEAN, "b.yaml.txt": "steps: [drone]", "4 Pool.yaml": "steps: [pool]"}
    mine = book_with(tmp_path, files | {"notes.txt": "x", "._a.yaml": "\0"})
    assert len(mine.openings) == len(book.openings) + 2
    assert len(mine.find("4 pool").items) == 1


@pytest.mark.parametrize(
    ("files", "config", "message"),
    [
        ({"a.yaml": "steps: [pol]"}, "", r"a\.yaml:1: unknown item"),
        ({"a.yaml": CLEAN, "b.yaml": CLEAN}, "", r"b\.yaml:1: the name 'Café' is taken"),
        ({}, "  pinned: {Foe: overpol}", r"config\.yaml:3: .*did you mean 'overpool'"),
        ({}, "  weights:\n    zerg:\n      overpol: 2", r"config\.yaml:5: .*'overpool'"),
    ],
)
def test_a_fault_stops_the_book_from_loading(tmp_path, files, config, message):
    with pytest.raises(UserError, match=message):
        book_with(tmp_path, files, config)


def test_a_missing_folder_is_a_fault(tmp_path):
    (tmp_path / "config.yaml").write_text("openings:\n  folders:\n    - absent")
    with pytest.raises(UserError, match=r"config\.yaml:3: no folder"):
        load_book(load_settings(tmp_path / "config.yaml"))


def test_some_opening_must_be_left_for_each_race(book, tmp_path):
    nothing = json.dumps({opening.name: 0 for opening in book.openings})
    with pytest.raises(UserError, match="no opening is left to play against zerg"):
        book_with(tmp_path, {}, f"  weights: {{zerg: {nothing}}}")
