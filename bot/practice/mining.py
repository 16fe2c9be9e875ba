"""A worker's round trip, for minerals and for gas."""

from math import dist

from bot.bwapi.ids import Order
from bot.practice.movement import beside, travel
from bot.practice.state import State, depots
from bot.practice.units import EMPTY_HANDED, GAS, MINERALS, Unit

_LOAD = 8
_DEPLETED_GAS_LOAD = 2
# Frames, as measured on OpenBW. Its workers look at their orders only every ninth frame.
_MINING = (77, 85)
_IN_EXTRACTOR = 37
_TURNING_AT_PATCH = (6, 14)
_TURNING_AT_DEPOT = (5, 9)
_NO_DEPOT_WAIT = 75
# How far a worker looks for another patch when its own is taken, and when it is gone.
_FREE_PATCH_REACH = 256
_NEXT_PATCH_REACH = 384


def _arrived(state: State, worker: Unit, target: Unit) -> bool:
    return travel(state, worker, worker.destination or beside(worker, target))


def _nearest_patch(state: State, worker: Unit, reach: int, *, free: bool) -> Unit | None:
    center = worker.position if free or not worker.workplace else worker.workplace.position
    patches = [
        patch
        for patch in state.ground.patches_near(center, reach)
        if not (free and patch.harvester)
    ]
    return min(patches, key=lambda patch: dist(center, patch.position), default=None)


def begin(state: State, worker: Unit) -> None:
    """The first frame of a gather command."""
    resource = worker.workplace = worker.target
    assert resource is not None
    worker.give(Order.MOVE_TO_MINERALS if resource.spec.mineral else Order.MOVE_TO_GAS, resource)


def move_to_minerals(state: State, worker: Unit) -> None:
    patch = worker.target
    if patch is None or not patch.alive:
        _switch(worker, _nearest_patch(state, worker, _NEXT_PATCH_REACH, free=False))
    elif _arrived(state, worker, patch):
        if worker.carrying == MINERALS:
            worker.give(Order.RETURN_MINERALS)
        elif patch.harvester and (
            other := _nearest_patch(state, worker, _FREE_PATCH_REACH, free=True)
        ):
            _switch(worker, other)
        else:
            worker.give(Order.WAIT_FOR_MINERALS, patch)


def _switch(worker: Unit, patch: Unit | None) -> None:
    worker.workplace = patch
    if patch:
        worker.give(Order.MOVE_TO_MINERALS, patch)
    else:
        worker.rest()


def wait_for_minerals(state: State, worker: Unit) -> None:
    patch = worker.target
    if patch is None or not patch.alive:
        worker.give(Order.MOVE_TO_MINERALS)
    elif patch.harvester is None:
        worker.give(Order.MINING_MINERALS, patch)
        patch.harvester = worker
        state.changed[patch] = None
        worker.wake = state.frame + state.rng.randint(*_MINING)


def finish_mining(state: State, worker: Unit) -> None:
    patch = worker.target
    if patch is None or not patch.alive:
        worker.give(Order.MOVE_TO_MINERALS)
        return
    worker.carrying, worker.load = MINERALS, min(_LOAD, patch.resources)
    patch.resources -= worker.load
    state.changed[patch] = None
    if not patch.resources:
        state.kill(patch)
    worker.give(Order.RETURN_MINERALS, _nearest_depot(worker))
    worker.wake = state.frame + state.rng.randint(*_TURNING_AT_PATCH)


def _working(extractor: Unit | None) -> bool:
    return extractor is not None and extractor.alive and extractor.completed


def move_to_gas(state: State, worker: Unit) -> None:
    extractor = worker.target
    if extractor is None or not _working(extractor):
        worker.rest()
    elif _arrived(state, worker, extractor):
        if worker.carrying == GAS:
            worker.give(Order.RETURN_GAS)
        else:
            worker.give(Order.WAIT_FOR_GAS, extractor)


def wait_for_gas(state: State, worker: Unit) -> None:
    extractor = worker.target
    if extractor is None or not _working(extractor):
        worker.rest()
    elif extractor.harvester is None:
        worker.give(Order.HARVEST_GAS, extractor)
        extractor.harvester = worker
        worker.interruptible = False
        worker.wake = state.frame + _IN_EXTRACTOR


def leave_extractor(state: State, worker: Unit) -> None:
    extractor = worker.target
    worker.rest()
    if extractor is None or not extractor.alive:
        return
    worker.carrying = GAS
    worker.load = _LOAD if extractor.resources >= _LOAD else _DEPLETED_GAS_LOAD
    extractor.resources = max(extractor.resources - _LOAD, 0)
    state.changed[extractor] = None
    worker.give(Order.RETURN_GAS, _nearest_depot(worker))


def _nearest_depot(worker: Unit) -> Unit | None:
    return min(
        depots(worker.side), key=lambda depot: dist(worker.position, depot.position), default=None
    )


def return_cargo(state: State, worker: Unit) -> None:
    depot = worker.target
    if depot is None or not depot.alive:
        worker.give(worker.order, _nearest_depot(worker))
        if worker.target is None:
            worker.halt()
            worker.wake = state.frame + _NO_DEPOT_WAIT
    elif _arrived(state, worker, depot):
        _deliver(worker)
        worker.wake = state.frame + state.rng.randint(*_TURNING_AT_DEPOT)


def _deliver(worker: Unit) -> None:
    side, workplace = worker.side, worker.workplace
    if worker.carrying == MINERALS:
        side.minerals += worker.load
        side.gathered_minerals += worker.load
    else:
        side.gas += worker.load
        side.gathered_gas += worker.load
    worker.carrying = EMPTY_HANDED
    to_gas = workplace is not None and not workplace.spec.mineral
    worker.give(Order.MOVE_TO_GAS if to_gas else Order.MOVE_TO_MINERALS, workplace)
