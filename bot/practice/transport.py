"""Riding in overlords, and going through nydus canals."""

from math import dist

from bot.bwapi.ids import Order, UnitType, Upgrade
from bot.practice import growth
from bot.practice.movement import beside, pursue, travel
from bot.practice.state import State
from bot.practice.units import NEVER, Unit
from bot.rules.geometry import TILE, Point, gap

_UNLOAD_FRAMES = 15  # between one unit and the next


def can_board(unit: Unit, overlord: Unit) -> bool:
    room = overlord.spec.space_provided - sum(other.spec.space for other in overlord.cargo)
    return (
        overlord.alive
        and overlord.completed
        and overlord.side is unit.side
        and unit.side.levels[Upgrade.VENTRAL_SACS] > 0
        and unit.spec.space <= room
        and not (unit.burrowed or unit.carrier)
    )


def enter_transport(state: State, unit: Unit) -> None:
    overlord = unit.target
    if overlord is None or not can_board(unit, overlord):
        unit.rest()
    elif gap(unit.spec, unit.position, overlord.spec, overlord.position) <= 1:
        unit.halt()
        unit.give(Order.NOTHING)
        unit.carrier, unit.wake = overlord, NEVER
        overlord.cargo.append(unit)
    else:
        if overlord.order != Order.PICKUP_TRANSPORT:
            overlord.give(Order.PICKUP_TRANSPORT, unit)
        pursue(state, unit, overlord)


def pick_up(state: State, overlord: Unit) -> None:
    unit = overlord.target
    if unit and unit.order == Order.ENTER_TRANSPORT:
        pursue(state, overlord, unit)
    else:
        overlord.rest()


def carry(state: State, overlord: Unit) -> None:
    for unit in overlord.cargo:
        unit.position = overlord.position
        state.changed[unit] = None


def move_unload(state: State, overlord: Unit) -> None:
    if travel(state, overlord, overlord.goal):
        overlord.give(Order.UNLOAD)


def unload(state: State, overlord: Unit) -> None:
    spot = state.navigator.ground_near(overlord.position)
    if not overlord.cargo or dist(spot, overlord.position) > 2 * TILE:
        overlord.rest()
        return
    unit = overlord.cargo.pop(0)
    unit.carrier, unit.position = None, spot
    unit.rest()
    state.changed[unit] = None
    overlord.wake = state.frame + _UNLOAD_FRAMES


def is_open(canal: Unit) -> bool:
    return canal.alive and canal.exit is not None and canal.exit.completed


def open_exit(state: State, canal: Unit, center: Point) -> None:
    canal.exit = state.spawn(canal.side, UnitType.NYDUS_CANAL, center)
    canal.exit.exit = canal
    growth.found_building(state, canal.exit)


def enter_canal(state: State, unit: Unit) -> None:
    canal = unit.target
    if not (canal and canal.exit and is_open(canal)):
        unit.rest()
    elif gap(unit.spec, unit.position, canal.spec, canal.position) <= 1:
        unit.position = state.navigator.ground_near(beside(unit, canal.exit))
        unit.rest()
    else:
        pursue(state, unit, canal)
