"""Choosing a course, and saying why."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from bot.economy.model import Array
from bot.rules.clock import SECOND, game_time
from bot.strategy.planner import courses as rows
from bot.strategy.planner.army import army_shares
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.courses import Courses
from bot.strategy.planner.futures import Futures
from bot.strategy.planner.outlook import STEP, Outlook
from bot.strategy.planner.projects import Project, list_projects
from bot.strategy.planner.score import Scores, score
from bot.strategy.planner.snapshot import Course, Snapshot
from bot.tuning import Tuning
from bot.world.enemy.questions import Topic

CLEARLY_BETTER = 0.0004  # than the last choice
MOST_ROUNDS = 20
LATE = 20 * SECOND


class Refusal(NamedTuple):
    """Why a wish of the plan is not being granted."""

    item: str
    reason: str
    for_safety: bool = False


class Choice(NamedTuple):
    course: Course
    runner_up: Course
    gain: float  # in score, over the last choice
    refusals: list[Refusal]
    stakes: dict[Topic, float]  # the minerals that knowing each thing would be expected to save


def weigh(snapshot: Snapshot, tuning: Tuning) -> Generator[None, None, Choice]:
    """One round of the search, which pauses every few milliseconds."""
    budget = Budget(snapshot, tuning)
    outlook = Outlook(budget)
    projects = list_projects(budget, outlook)
    courses = Courses(budget, outlook, projects)
    futures = Futures(budget, outlook, projects, courses)
    yield from futures.play()
    yield
    scores = score(budget, outlook, projects, courses, futures)
    expected = scores.expected
    best = int(np.argmax(expected))
    gain = float(expected[best] - expected[0])
    best *= gain > CLEARLY_BETTER
    second = int(np.argmax(np.where(expected < expected[best], expected, -np.inf)))
    refusals = list(_refusals(budget, outlook, projects, courses, scores, best))
    return Choice(courses.course(best), courses.course(second), gain, refusals, _stakes(scores))


def choose(snapshot: Snapshot, tuning: Tuning) -> Choice:
    """One round, without a pause."""
    paused = weigh(snapshot, tuning)
    while True:
        try:
            next(paused)
        except StopIteration as end:
            choice: Choice = end.value
            return choice


def settle(snapshot: Snapshot, tuning: Tuning) -> Snapshot:
    """With the course that further rounds would not change."""
    for _ in range(MOST_ROUNDS):
        choice = choose(snapshot, tuning)
        snapshot = snapshot.model_copy(update={"course": choice.course})
        if choice.gain <= CLEARLY_BETTER:
            break
    return snapshot


def _stakes(scores: Scores) -> dict[Topic, float]:
    """What the best course against each enemy would gain over the one that is best on average."""
    by_enemy, best = scores.by_enemy, np.argmax(scores.expected)
    regrets = scores.odds * (by_enemy.max(axis=1) - by_enemy[:, best]) * scores.wealth[best]
    size, tech = round(regrets[:2].sum()), round(regrets[2:].sum())
    return {Topic.ARMY: size, Topic.NATURAL: size, Topic.TECH: size + tech}


def _refusals(
    budget: Budget,
    outlook: Outlook,
    projects: list[Project],
    courses: Courses,
    scores: Scores,
    best: int,
) -> Iterator[Refusal]:
    snapshot, targets = budget.snapshot, budget.targets
    losses: Array = np.tensordot(scores.odds, scores.losses, 1)

    def attack(added: Array) -> str:
        step = int(np.argmax(added))
        size, time = outlook.ground[step] + outlook.air[step], snapshot.frame + step * STEP
        return f"an attack of {size:.0f} could be here at {game_time(time)}"

    for row, project in enumerate(() if snapshot.opening else projects):
        if project.wished_in or scores.begun[row, best] <= LATE:
            continue
        if courses.starts[row, best] > LATE:
            other = courses.as_wished[row]
            added = losses[:, other] - losses[:, best]
            saved = np.log(scores.wealth[best] / scores.wealth[other])
            if added.sum() > max(saved, CLEARLY_BETTER):
                yield Refusal(project.name, attack(added), for_safety=True)
            else:
                yield Refusal(project.name, "the money earns more in other things for now")
        elif project.good.patches and project.possible_in and not snapshot.expanding:
            yield Refusal(project.name, "the enemy is at the door", for_safety=True)
    if len(snapshot.bases) + snapshot.expanding < targets.bases and not snapshot.can_expand:
        yield Refusal(f"base {len(snapshot.bases) + 1}", "there is no free site that is safe")
    front = next((base for base in snapshot.bases if base.is_front), None)
    if front and not front.can_build:
        wanted = {"sunken": targets.sunkens - front.sunkens, "spore": targets.spores - front.spores}
        reason = "the front is overrun" if front.overrun else "there is no room at the front"
        yield from (Refusal(f"{kind} colony", reason) for kind in wanted if wanted[kind] > 0)
    cover = courses.table[rows.COVER_NOW, best]
    if budget.drones < budget.drones_wanted and max(outlook.lacking_now(budget, cover)) > 0:
        yield Refusal("drones", attack(losses[:, best]), for_safety=True)
    planned, lean = army_shares(budget), courses.leans[int(courses.table[rows.LEAN, best])]
    if planned and lean and lean.unit != (main := max(planned, key=planned.__getitem__)):
        yield Refusal(main.name.lower(), f"{lean.name}s fare better for what they cost")


def describe(course: Course) -> str:
    parts = [f"match {course.cover_now:.0%} of an attack, then {course.cover_later:.0%}"]
    parts += [f"up to {course.sunkens} sunkens"] * bool(course.sunkens)
    parts += [f"{course.spores} spores"] * bool(course.spores)
    parts += [f"mostly {course.lean}s"] * bool(course.lean)
    parts.append(f"{course.gas_drones} on gas")
    return ", ".join(parts)
