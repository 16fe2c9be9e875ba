"""Picking up an opening and a plan in a game that begins in the middle."""

from bot.strategy.openings.book import Book
from bot.strategy.openings.model import Opening
from bot.userfiles import UserError, name_key, printable, suggestion
from bot.world.knowledge import Knowledge


def known_opening(knowledge: Knowledge, book: Book, forced: Opening | None) -> Opening | None:
    """The opening to go on with. If a plan was being followed, one with no steps left."""
    if knowledge.plan is None:
        return forced or (book.find(knowledge.opening) if knowledge.opening else None)
    plans = {name_key(plan.name): plan for plan in book.plans}
    if (plan := plans.get(name_key(knowledge.plan))) is None:
        hint = suggestion(knowledge.plan, [plan.name for plan in book.plans])
        raise UserError(printable(f"no plan is named '{knowledge.plan}'{hint}"))
    return Opening(knowledge.opening or "none", frozenset(), (), then=plan)
