"""The part of a gauntlet file that it takes to play a replay."""

from pathlib import Path

from pydantic import BaseModel

from bot.lab.gauntlet.paths import within
from bot.lab.gauntlet.plan import Plan, check_files
from bot.lab.truth import Engine
from bot.userfiles import read_document


class _EngineFile(BaseModel):
    client_launcher: Path
    data: Path


def load_engine(path: Path) -> Engine:
    """The file needs only `client_launcher` and `data`, and the bots that it names may be gone."""
    file = read_document(path, Plan).validate(_EngineFile)
    launcher, data = within(path.parent, file.client_launcher), within(path.parent, file.data)
    alone = Plan.model_construct(client_launcher=launcher, data=data, opponents={}, maps=[])
    check_files(alone, path)
    return Engine(launcher, data)
