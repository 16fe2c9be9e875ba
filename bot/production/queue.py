"""The production queue."""

from collections.abc import Callable, Iterable, Iterator

from structlog.typing import FilteringBoundLogger

from bot.production.items import Item, Make, Urgency


class Queue:
    def __init__(self, items: Iterable[Item], log: FilteringBoundLogger) -> None:
        self.items = list(items)
        self._log = log

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def add(self, item: Make, reason: str) -> None:
        """Queue an item behind everything that is at least as urgent."""
        milder = (i for i, other in enumerate(self.items) if _urgency(other) < item.urgency)
        self.items.insert(next(milder, len(self.items)), item)
        self._log.info("queue.added", item=str(item), reason=reason)

    def put_first(self, item: Make, reason: str) -> None:
        self.items.insert(0, item)
        self._log.info("queue.repaired", item=str(item), reason=reason)

    def drop(self, unwanted: Callable[[Item], bool], reason: str) -> None:
        if dropped := list(filter(unwanted, self.items)):
            self.items = [item for item in self.items if item not in dropped]
            step = min((item.step for item in dropped if item.step is not None), default=None)
            names = ", ".join(map(str, dropped))
            self._log.info("queue.dropped", item=names, reason=reason, step=step)


def _urgency(item: Item) -> Urgency:
    return item.urgency if isinstance(item, Make) else Urgency.NORMAL
