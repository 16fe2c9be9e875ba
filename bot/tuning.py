"""The numbers that matter most to how the bot plays. Their values are in `config.yaml`."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from bot.userfiles import clash


def _between(least: float, most: float, meaning: str) -> Any:
    return Field(ge=least, le=most, description=meaning)


class Tuning(BaseModel):
    """Strength is counted in minerals plus gas."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    # Judging danger
    door_margin: float = _between(
        0.5, 3, "strength to hold for each mineral of enemies at our bases"
    )
    distant_margin: float = _between(0, 3, "the same, for an army that was seen but is far away")
    unseen_margin: float = _between(0, 3, "the same, for soldiers that are only forecast")
    air_margin: float = _between(
        0, 3, "anti-air to hold for each mineral of flyers forecast in a minute"
    )
    passive_discount: float = _between(
        0, 1, "how much a distant army counts until 5:00 if its owner expanded or dug in"
    )
    reserve_share: float = _between(
        0, 1, "how much we count on soldiers made while an attack walks over"
    )
    imminent_seconds: int = _between(
        0, 120, "an attack that arrives sooner comes before everything else"
    )
    tolerated_risk: int = _between(0, 5000, "strength that may be lacking when a base is taken")
    risk_when_behind: float = _between(
        0, 0.9, "the share of an attack that may go unmatched while we are behind in workers"
    )

    # Colonies
    sunken_share: float = _between(
        0, 1, "the share of a ground attack to meet with sunkens, on two bases"
    )
    exposed_share: float = _between(
        0, 1, "the share that soldiers must match on three bases or more"
    )
    most_sunkens: int = _between(0, 20, "sunkens at the front; more do not all get to fire")
    drones_per_sunken: int = _between(1, 30, "drones that it takes to afford each sunken")
    outpost_drones: int = _between(0, 200, "drones from which each outlying base gets a sunken")
    most_spores: int = _between(0, 10, "spores at each base")
    air_per_spore: int = _between(
        100, 5000, "unanswered flyers, by cost, for each spore after a base's first"
    )
    drones_per_spore: int = _between(
        1, 30, "drones that it takes to afford each spore after a base's first"
    )

    # Drones and bases
    drones_per_patch: float = _between(1, 3, "drones for each mineral patch")
    fewest_drones_early: int = _between(
        4, 40, "at 4:00, drones below which only an imminent attack stops them"
    )
    fewest_drones_late: int = _between(4, 70, "the same at 10:00")
    winning_lead: int = _between(
        0, 100000, "lead in kills from which drones stop once they far outnumber its workers"
    )
    drones_per_base: int = _between(0, 30, "drones for each base held before another is taken")
    spare_minerals: int = _between(
        50, 2000, "unspent minerals, with no larva, that bring another hatchery"
    )
    minerals_per_larva: int = _between(
        50, 500, "income for each larva beyond which another hatchery is built"
    )
    rich_minerals: int = _between(
        100, 5000, "unspent minerals at which tech and bases stop waiting for drones"
    )
    most_hatcheries: int = _between(
        1, 40, "hatcheries at which spare minerals buy no more macro hatcheries"
    )
    overlord_seconds: int = _between(20, 90, "how far ahead supply is provided")

    # Gas and tech
    drones_for_gas: int = _between(3, 30, "with fewer drones, none mines gas")
    drones_per_geyser: int = _between(4, 40, "drones for each extractor")
    drones_per_hungry_geyser: int = _between(4, 40, "the same, for an army that is limited by gas")
    most_on_gas: float = _between(
        0.1, 1, "the share of the drones that may mine gas while minerals are short"
    )
    gas_reserve: int = _between(0, 2000, "gas to hold beyond what is planned for")
    tech_pace: float = _between(
        0, 1.5, "the share of a stage's drones at which its last tech is begun"
    )
    saving_seconds: int = _between(
        0, 75, "how long before its tech is done a unit gets larvae and money saved"
    )
    army_lead: int = _between(
        0, 20000, "lead in army at which gas units stop coming before a stage's drones"
    )
    army_for_speed: int = _between(
        0, 5000, "cost of a kind of soldier that earns it its own upgrades"
    )
    army_for_upgrades: int = _between(
        0, 10000, "cost of the soldiers that earns a weapon or armour upgrade"
    )
    counter_weight: float = _between(
        0, 4, "how far a plan's army leans to what beats the enemy's; 0 is not at all"
    )

    # The opening
    opening_risk: int = _between(0, 2000, "strength that may be lacking before an opening is bent")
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
