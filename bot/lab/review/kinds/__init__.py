"""The kinds of mistake, one to a module."""

from bot.lab.review.kinds import (
    cancelled,
    contained,
    false_alarms,
    idle_army,
    idle_larvae,
    in_transit,
    late_attacks,
    late_bases,
    late_tech,
    lost_fights,
    not_looking,
    one_by_one,
    outmined,
    supply_blocks,
    undefended,
    unmined_gas,
    unspent,
)

KINDS = (
    cancelled.KIND,
    one_by_one.KIND,
    idle_army.KIND,
    lost_fights.KIND,
    in_transit.KIND,
    undefended.KIND,
    supply_blocks.KIND,
    idle_larvae.KIND,
    unspent.KIND,
    unmined_gas.KIND,
    false_alarms.KIND,
    outmined.KIND,
    contained.KIND,
    late_attacks.KIND,
    late_tech.KIND,
    late_bases.KIND,
    not_looking.KIND,
)
"""A death is charged to the first kind that explains it."""
