"""Giving each nydus canal its exit."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.control.gate import Gate
from bot.production.items import Place
from bot.production.sites import Site, Sites
from bot.rules.geometry import TILE, Tile
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import NOBODY, Unit
from bot.world.world import World

WORTH_A_CANAL = 60 * TILE  # of walking from the front


class Nydus:
    def __init__(self, world: World, gate: Gate, sites: Sites) -> None:
        self._world, self._gate, self._sites = world, gate, sites
        self._asked: dict[Tile, Place | None] = {}  # by the entrance
        self._tried: dict[Unit, Site] = {}

    @property
    def would_pay(self) -> bool:
        """Whether a base is far from the front even by our canals, and none is being built."""
        territory = self._world.territory
        canals = self._world.units.mine(UnitType.NYDUS_CANAL)
        return len(canals) == 2 * len(territory.canals.open) and any(
            territory.canals.distance(base.center, territory.front.center) > WORTH_A_CANAL
            for base in territory.working_bases()
        )

    def note_entrance(self, tile: Tile, exit_at: Place | None) -> None:
        self._asked[tile] = exit_at

    def update(self, planned: list[Site]) -> None:
        """To be called seldom enough for an order to have shown."""
        for canal in self._world.units.mine(UnitType.NYDUS_CANAL):
            tried = self._tried.pop(canal, None)
            if not canal.completed or canal.exit_id != NOBODY:
                continue
            if tried:
                self._sites.shun(tried)
            base = self._far_end(canal, planned)
            site = base and self._sites.for_exit(base, [*planned, *self._tried.values()])
            if site and self._gate.open_exit(canal, site.footprint.tile):
                self._tried[canal] = site

    def _far_end(self, canal: Unit, planned: list[Site]) -> Base | None:
        territory = self._world.territory
        named = self._sites.named_base(self._asked.get(canal.tile))
        if named and dist(named.center, canal.pos) > BASE_RADIUS:
            return named
        if any(site.is_a_base for site in planned):
            return None  # it may be the one that was meant
        home = territory.own_base_at(canal.pos)
        return max(
            (base for base in territory.halls if base is not home),
            key=lambda base: territory.canals.distance(base.center, canal.pos),
            default=None,
        )
