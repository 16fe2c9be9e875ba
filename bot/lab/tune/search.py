"""The search, and the verdict on its winner."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import optuna

from bot.lab.gauntlet.entrants import Entrant
from bot.lab.gauntlet.plan import Fixture, Keep, Plan
from bot.lab.gauntlet.runner import Run, Runner
from bot.lab.gauntlet.standings import failures
from bot.lab.gauntlet.verdicts import Verdict
from bot.lab.tune.knobs import Knob, Tunables
from bot.outputs import write_whole
from bot.userfiles import UserError, printable

Values = dict[str, float]

_BEST_SHARE = 4  # the winner is the middle of the best quarter, since the very best was lucky
_TRIES_FOR_A_TRIAL = 50


class Trial(NamedTuple):
    score: float
    values: Values


@dataclass(frozen=True)
class Search:
    """It is seeded, and each config's plays are kept, so running it again resumes it."""

    plan: Plan
    base: Tunables
    knobs: Sequence[Knob]
    folder: Path
    runner: Runner

    @property
    def start(self) -> Values:
        return {knob.name: self.base.value(knob.name) for knob in self.knobs}

    def winner(self, games: Sequence[Fixture], count: int) -> Values:
        """Every trial plays the same games, so that trials differ by their values and by luck."""
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        exploring = max(4, 2 * len(self.knobs) + 2)
        sampler = optuna.samplers.TPESampler(n_startup_trials=exploring, seed=0)
        study = optuna.create_study(direction="maximize", sampler=sampler)
        if all(knob.low <= self.start[knob.name] <= knob.high for knob in self.knobs):
            study.enqueue_trial(self.start)
        trials = []
        for number in range(1, count + 1):
            trial, values = self._ask(study)
            score = self._score(values, games, number, count)
            study.tell(trial, score)
            trials.append(Trial(score, values))
            said = f"Trial {number} of {count}: {describe(values)} scores {score:.1f}"
            self.runner.console.print(said, soft_wrap=True)
        best = sorted(trials, key=lambda each: -each.score)[: max(1, count // _BEST_SHARE)]
        middle = {k.name: k.rounded(median(t.values[k.name] for t in best)) for k in self.knobs}
        return middle if self.base.allows(middle) else best[0].values

    def confirm(
        self, winner: Values, games: Sequence[Fixture], margin: float
    ) -> tuple[Run, Verdict]:
        sides = [
            self._entrant(winner, "the winner", f"winner-{self._digest(winner)}"),
            self._entrant(self.start, "the starting config", "start"),
        ]
        run = Run(sides, games, self.folder / "confirming", Keep.NONE, margin)
        self.runner.play(run, "Confirming", each_game=False)
        verdict = run.verdict()
        assert verdict
        return run, verdict

    def _ask(self, study: optuna.Study) -> tuple[optuna.Trial, Values]:
        for _ in range(_TRIES_FOR_A_TRIAL):
            trial = study.ask()
            values = {
                knob.name: trial.suggest_int(knob.name, int(knob.low), int(knob.high))
                if knob.whole
                else knob.rounded(trial.suggest_float(knob.name, knob.low, knob.high))
                for knob in self.knobs
            }
            if self.base.allows(values):
                return trial, values
            study.tell(trial, state=optuna.trial.TrialState.FAIL)
        raise UserError("The config refuses nearly all of these ranges. Narrow them.")

    def _score(self, values: Values, games: Sequence[Fixture], number: int, count: int) -> float:
        entrant = self._entrant(values, "", f"trial-{number}-{self._digest(values)}")
        run = Run([entrant], games, self.folder, Keep.NONE, margin=0)
        self.runner.play(run, f"Trial {number} of {count}", each_game=False)
        scores = [s for record in run.sides[0] if (s := run.measure.score(record)) is not None]
        if not scores:
            raise UserError("\n  ".join(["No play of this trial counts.", *failures(run.sides[0])]))
        return fmean(scores)

    def _digest(self, values: Values) -> str:
        return hashlib.sha256(self.base.config_text(values).encode()).hexdigest()[:6]

    def _entrant(self, values: Values, name: str, subfolder: str) -> Entrant:
        config = self.folder.absolute() / "configs" / f"{self._digest(values)}.yaml"
        config.parent.mkdir(exist_ok=True)
        write_whole(config, self.base.config_text(values).encode())
        return Entrant(self.plan.model_copy(update={"config": config}), name, subfolder)


def describe(values: Values) -> str:
    return printable(", ".join(f"{name} {value:g}" for name, value in values.items()))
