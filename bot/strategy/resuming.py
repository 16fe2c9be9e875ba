"""Picking up an opening and a plan in a game that begins in the middle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.bwapi.ids import UnitType
from bot.production.commands import SCOUTS
from bot.production.items import Branch, Command, Item, Make, Verb
from bot.production.trick import TRICKS
from bot.rules.recipes import UNIT_RECIPES, Recipe
from bot.strategy.openings.book import Book
from bot.strategy.openings.model import Opening
from bot.strategy.openings.never import is_unit
from bot.userfiles import UserError, name_key, printable, suggestion
from bot.world.knowledge import Knowledge
from bot.world.world import STARTING_UNITS, World


def known_opening(knowledge: Knowledge, book: Book, forced: Opening | None) -> Opening | None:
    """The opening to go on with. If a plan was being followed, one with no steps left."""
    if knowledge.plan is None:
        return forced or (book.find(knowledge.opening) if knowledge.opening else None)
    # Stages under an opening's `then` are a plan with the opening's name.
    leading = list(filter(None, (book.named(knowledge.opening or knowledge.plan), forced)))
    for opening in (*leading, *book.openings):
        if opening.all_in and name_key(opening.all_in.name) == name_key(knowledge.plan):
            return replace(opening, items=())
    own = [opening.then for opening in leading if opening.then]
    plans = {name_key(plan.name): plan for plan in (*book.plans, *own)}
    if (plan := plans.get(name_key(knowledge.plan))) is None:
        hint = suggestion(knowledge.plan, [plan.name for plan in book.plans])
        raise UserError(printable(f"no plan is named '{knowledge.plan}'{hint}"))
    return Opening(knowledge.opening or "none", frozenset(), (), then=plan)


def rest_of_opening(items: Sequence[Item], world: World) -> list[Item]:
    """What a position still lacks of an opening, with the standing commands that came before."""
    stock, steps = _made_so_far(world), list(_unbranched(items, world))
    products = {step: recipe for step in steps if (recipe := _product(step))}
    spent = sum(recipe.cost * number / recipe.yields for recipe, number in stock.items())
    can_go_on = world.territory.halls and world.units.mine(UnitType.DRONE)
    if not can_go_on or spent >= sum(recipe.cost for recipe in products.values()):
        return []
    done: set[Item] = set()
    reached, unbroken = 0, True
    for step, recipe in products.items():
        if stock[recipe] < recipe.yields:
            unbroken = False
            continue
        stock[recipe] -= recipe.yields
        done.add(step)
        # Units die, so only what lasts shows how far the opening had come.
        if unbroken or not is_unit(recipe):
            reached = steps.index(step) + 1
    rest: list[Item] = []
    for index, step in enumerate(steps[:reached]):
        if isinstance(step, Make) and step not in done and not is_unit(step.recipe):
            rest.append(step)
        elif isinstance(step, Command) and _still_stands(step, world):
            gas_is_spent = any(products[later].gas for later in steps[index:] if later in done)
            enough = step.verb is Verb.GAS_UNTIL and gas_is_spent
            rest.append(replace(step, verb=Verb.STOP_GAS) if enough else step)
    for step in steps[reached:]:
        if step not in done:
            rest.append(step)
        if isinstance(step, Branch):
            break  # it is decided when it is reached, and holds all the rest
    return rest


def _made_so_far(world: World) -> Counter[Recipe]:
    """A sunken colony stands for a creep colony and a drone as well."""
    made = Counter({r: n for r, n in world.holdings.count.items() if r.unit is None})
    for unit in world.units.own.values():
        in_egg = unit.making != UnitType.NONE
        made += _lineage(unit.making if in_egg else unit.type, in_egg=in_egg)
    for kind in STARTING_UNITS.elements():
        made -= _lineage(kind, in_egg=False)
    return made


def _lineage(kind: int, *, in_egg: bool) -> Counter[Recipe]:
    if (recipe := UNIT_RECIPES.get(kind)) is None:
        return Counter()
    itself = Counter({recipe: recipe.yields if in_egg else 1})
    return itself + _lineage(recipe.producer, in_egg=False)


def _unbranched(items: Sequence[Item], world: World) -> Iterator[Item]:
    """Each branch is followed by the side that holds now."""
    for item in items:
        yield item
        if isinstance(item, Branch):
            side = item.then if item.condition.holds(world) else item.otherwise
            yield from _unbranched(side, world)


def _product(item: Item) -> Recipe | None:
    if isinstance(item, Command) and item.verb in TRICKS:
        return TRICKS[item.verb]
    return item.recipe if isinstance(item, Make) else None


def _still_stands(command: Command, world: World) -> bool:
    if command.verb in SCOUTS:
        return world.territory.enemy_start is None
    return command.verb not in TRICKS and command.verb is not Verb.DROP
