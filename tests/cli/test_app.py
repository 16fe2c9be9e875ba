from importlib.metadata import version

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from bot.cli.app import build_app


def lurcher(*arguments, **env):
    result = CliRunner().invoke(build_app(), arguments, prog_name="lurcher", env=env)
    assert result.exit_code == 0, result.output
    return result.output


def every_command(command, *words):
    yield words
    for name, child in getattr(command, "commands", {}).items():
        yield from every_command(child, *words, name)


def test_the_version_is_the_installed_one():
    assert lurcher("--version") == f"lurcher {version('lurcher')}\n"


@pytest.mark.parametrize("words", list(every_command(get_command(build_app()))), ids=" ".join)
def test_every_command_has_short_help_in_which_flags_take_no_value(words):
    text = lurcher(*words, "-h")
    assert text == lurcher(*words, "--help")
    assert "Usage: lurcher" in text
    assert "<bool>" not in text


def test_the_list_of_commands_cuts_no_summary_short():
    assert "..." not in lurcher("-h").partition("Commands:")[2]


@pytest.mark.parametrize(("typed", "offered"), [("gau", "gauntlet"), ("play --ene", "--enemy")])
def test_a_shell_is_offered_completions(typed, offered):
    words = {"COMP_WORDS": f"lurcher {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert lurcher(_LURCHER_COMPLETE="complete_bash", **words).split() == [offered]
