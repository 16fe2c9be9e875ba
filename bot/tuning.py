"""The numbers that matter most to how the bot plays. Their values are in `config.yaml`."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from bot.userfiles import clash


def _between(least: float, most: float, meaning: str) -> Any:
    return Field(ge=least, le=most, description=meaning)


_REPLACED_BY = {
    "use 'caution'": """door_margin distant_margin unseen_margin air_margin passive_discount
        reserve_share imminent_seconds tolerated_risk risk_when_behind exposed_share
        opening_risk""",
    "use 'caution', or 'sunkens' and 'spores' in a plan": """sunken_share most_sunkens
        drones_per_sunken outpost_drones most_spores air_per_spore drones_per_spore""",
    "use 'payback_seconds'": "fewest_drones_early fewest_drones_late army_lead",
    "use 'bases' and 'hatcheries' in a plan": """drones_per_base spare_minerals minerals_per_larva
        rich_minerals""",
    "use 'extractors' in a plan": """drones_for_gas drones_per_geyser drones_per_hungry_geyser
        most_on_gas gas_reserve""",
    "use 'tech' in a plan": "army_for_speed army_for_upgrades",
    "use 'plan_weight'": "counter_weight saving_seconds",
}


class Tuning(BaseModel):
    """Strength is counted in minerals plus gas."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    retired: ClassVar[Mapping[str, str]] = {
        key: f"the planner now decides this; {instead}"
        for instead, keys in _REPLACED_BY.items()
        for key in keys.split()
    }

    # The planner
    caution: float = _between(0, 10, "how much the losses to an attack count")
    payback_seconds: int = _between(
        30, 900, "how many seconds of income a drone is worth, beyond the plan's horizon"
    )
    plan_weight: float = _between(
        0, 100, "how much it costs to put off the plan's wishes or to change its army"
    )

    # Drones, bases and tech
    drones_per_patch: float = _between(1, 3, "drones for each mineral patch")
    winning_lead: int = _between(
        0, 100000, "lead in kills from which drones stop once they far outnumber its workers"
    )
    most_hatcheries: int = _between(
        1, 40, "hatcheries at which spare minerals buy no more macro hatcheries"
    )
    overlord_seconds: int = _between(20, 90, "how far ahead supply is provided")
    tech_pace: float = _between(
        0, 1.5, "the share of a stage's drones at which its last tech is begun"
    )

    # The opening
    opening_patience_seconds: int = _between(
        10, 300, "how long an opening may make no progress before it is left"
    )
    drones_to_scout: int = _between(
        4, 200, "drones at which one scouts, if the opening does not say"
    )

    # Judging a fight
    loss_price: float = _between(
        0.2, 5, "what a fight must kill for each mineral that it loses, with nothing at stake"
    )
    commitment: float = _between(
        0, 3, "the share of a fight's losses that it costs to break it off, or to turn back"
    )
    patience: float = _between(0, 1, "what a fight that is waited for is worth, beside one now")
    stake_weight: float = _between(0, 5, "how much the drones and buildings behind us count")
    prize_weight: float = _between(0, 5, "how much the workers and halls behind the enemy count")

    # Attacking
    attack_edge: float = _between(
        -1, 1, "the estimate's edge over the enemy's whole army that starts an attack"
    )
    retreat_edge: float = _between(-1, 1, "the edge below which it is called off")
    unseen_in_attack: float = _between(
        0, 3, "the share of the forecast soldiers that an attack expects to meet"
    )
    push_seconds: int = _between(
        5, 600, "how long an ordered attack goes on whatever the estimate says"
    )

    @field_validator("retreat_edge")
    @classmethod
    def _below_attack_edge(cls, edge: float, info: ValidationInfo) -> float:
        if edge > (attack := info.data.get("attack_edge", edge)):
            above = f"retreat_edge ({edge:g}) is above attack_edge ({attack:g})"
            raise clash("attack_edge", f"{above}, so each attack would turn back")
        return edge
