"""The courses that are compared: the last choice, each small change to it, and some large ones."""

from itertools import product
from random import Random

import numpy as np

from bot.bwapi.ids import UnitType
from bot.economy.model import Array
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.planner.army import SUPPORT, army_shares
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.outlook import STEP, STEPS, Outlook
from bot.strategy.planner.projects import CHAMBER, DEN, Project
from bot.strategy.planner.snapshot import Course

COURSES = 224
# The rows of `Courses.table`. A row for each project's start follows them.
COVER_NOW, COVER_LATER, SUNKENS, SPORES, LEAN, FLOCK, GAS_DRONES, GAS_BANK, STARTS = range(9)
AS_WISHED, NEVER = -1.0, 60.0 * MINUTE
_DELAYS = (AS_WISHED, 0, 16 * SECOND, 40 * SECOND, 80 * SECOND, NEVER)
_COVERS = (0, 0.4, 0.6, 0.8, 1, 1.2, 1.5)
_FLOCKS = (0, 600, 1200, 1800, 2600, 4000, 20000)
_GAS_BANKS = (50, 200, 500, 900)
MOST_SUNKENS, MOST_SPORES = 7, 3  # at one base: more do not all get to fire
SPORE_LEAD = 75 * SECOND  # from a chamber's start until a spore fires


class Courses:
    """A column for each. The first is the last choice."""

    def __init__(self, budget: Budget, outlook: Outlook, projects: list[Project]) -> None:
        self._frame, self._projects = budget.snapshot.frame, projects
        self.leans = _leans(budget, outlook)
        last, options = self._column(budget.snapshot.course), self._options(budget, outlook)
        # Or it would always be better begun in a minute. Only an attack puts it off again.
        for row, start in enumerate(last[STARTS:], STARTS):
            if start != AS_WISHED and projects[row - STARTS].wished_in == 0:
                options[row] = [delay for delay in options[row] if delay <= start]
        columns = [last]
        self.as_wished: dict[int, int] = {}  # by project: the last choice, but for that project
        for row, values in enumerate(options):
            for value in values:
                if value == AS_WISHED:
                    self.as_wished[row - STARTS] = len(columns) * (value != last[row])
                if value != last[row]:
                    columns.append([*last[:row], value, *last[row + 1 :]])
        wished = [project.wished_in for project in projects]
        for delay in _DELAYS[3:5]:  # everything gives way to an attack
            starts = [
                w if s == AS_WISHED else s for s, w in zip(last[STARTS:], wished, strict=True)
            ]
            put_off = [
                delay if s < delay else o for s, o in zip(starts, last[STARTS:], strict=True)
            ]
            columns += [[cover, *last[1:STARTS], *put_off] for cover in (1, 1.5)]
        # Colonies are built only to cover an attack, so neither tells if it is changed alone.
        for cover, more in product(_COVERS[3:6], (1, 3)):
            sunkens = min(outlook.sunkens(budget) + more, MOST_SUNKENS)
            columns += [[now, cover, sunkens, *last[SPORES:]] for now in (last[COVER_NOW], cover)]
        columns.append([*last[:STARTS], *[AS_WISHED] * len(projects)])
        # Nor does gas, without the extractors, a bank to keep it in and the units to spend it on.
        on_gas = [max(options[row]) for row in (GAS_DRONES, GAS_BANK)]
        extractors = [
            AS_WISHED if project.good.recipe.unit == UnitType.EXTRACTOR else start
            for project, start in zip(projects, last[STARTS:], strict=True)
        ]
        for starts, flock in product((extractors, [AS_WISHED] * len(projects)), _FLOCKS[2::2]):
            columns.append([*last[:FLOCK], flock, *on_gas, *starts])
        chance = Random(self._frame).random
        while len(columns) < COURSES:
            column = last.copy()
            for _ in range(2 + int(chance() * 3)):
                # Half of the changes are to how larvae and gas are used, however many the projects.
                row = int(chance() * (STARTS if chance() < 0.5 else len(options)))
                column[row] = options[row][int(chance() * len(options[row]))]
            columns.append(column)
        self.table: Array = np.array(columns, float).T
        self._add_tech_for_defence(outlook)
        chosen = self.table[STARTS:]
        self.starts: Array = np.where(chosen == AS_WISHED, np.array(wished)[:, None], chosen)

    def course(self, index: int) -> Course:
        column = self.table[:, index].tolist()
        starts = list(zip(self._projects, column[STARTS:], strict=True))
        return Course(
            cover_now=column[COVER_NOW],
            cover_later=column[COVER_LATER],
            sunkens=int(column[SUNKENS]),
            spores=int(column[SPORES]),
            lean=self.leans[int(column[LEAN])],
            flock=int(column[FLOCK]),
            gas_drones=int(column[GAS_DRONES]),
            gas_bank=int(column[GAS_BANK]),
            starts={p.name: self._frame + int(s) for p, s in starts if s != AS_WISHED},
            approved=[p.name for p, s in starts if s == AS_WISHED and p.wished_in < MINUTE],
        )

    def _column(self, course: Course) -> list[float]:
        starts = [course.starts.get(project.name) for project in self._projects]
        return [
            course.cover_now,
            course.cover_later,
            course.sunkens,
            course.spores,
            self.leans.index(course.lean) if course.lean in self.leans else 0,
            course.flock,
            course.gas_drones,
            course.gas_bank,
            *(AS_WISHED if start is None else max(start - self._frame, 0) for start in starts),
        ]

    def _options(self, budget: Budget, outlook: Outlook) -> list[list[float]]:
        crews = DRONES_PER_EXTRACTOR * max(budget.count(UnitType.EXTRACTOR), 1)
        spores = MOST_SPORES * len(budget.snapshot.bases) if outlook.air.any() else 0
        options = (
            _COVERS,
            _COVERS[1:],
            range(MOST_SUNKENS + 1),
            sorted({min(number, spores) for number in (0, 1, 2, 3, 4, 6, 9)}),
            range(len(self.leans)),
            _FLOCKS,
            sorted({1, 2, *range(0, crews + 1, DRONES_PER_EXTRACTOR), max(crews - 2, 0)}),
            _GAS_BANKS,
            *[_DELAYS] * len(self._projects),
        )
        return [list(values) for values in options]

    def _add_tech_for_defence(self, outlook: Outlook) -> None:
        """Spores and hydralisks that the plan has no tech for are weighed with that tech."""
        table, hydralisk = self.table, recipe_for(UnitType.HYDRALISK)
        flyers_in = STEP * int(np.argmax(outlook.air > 0)) if outlook.air.any() else STEP * STEPS
        leaning = np.array([lean is hydralisk for lean in self.leans])[table[LEAN].astype(int)]
        for row, project in enumerate(self._projects, STARTS):
            if project.wished_in < NEVER:
                continue
            if project.good.recipe is CHAMBER:
                table[row] = np.where(table[SPORES], max(flyers_in - SPORE_LEAD, 0), AS_WISHED)
            elif project.good.recipe is DEN:
                table[row] = np.where(leaning, np.maximum(table[row], 0), AS_WISHED)


def _leans(budget: Budget, outlook: Outlook) -> list[Recipe | None]:
    planned = army_shares(budget)
    if not (outlook.ground.any() or outlook.air.any()):
        return [None]
    return [None] + [
        recipe_for(kind)
        for kind in outlook.kinds
        if kind not in SUPPORT
        and (kind in planned or kind in outlook.kinds[:2] or not budget.can_make_in(kind))
    ]
