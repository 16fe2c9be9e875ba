"""What to say about the phrases of published builds that the bot does not carry out."""

import re

_NEEDLESS = {
    r"(transfer|maynard)( \d+)?( drones?| workers?)?( to .*)?": (
        "drones move to a new base by themselves"
    ),
    r"(send )?(overlord|ovie|ol) scout|scout with (overlord|ovie)": "overlords scout by themselves",
    r"(post|unpost) workers?": "a builder sets off by itself, in time to arrive with the money",
    r"release workers": "drones go back to work by themselves",
}
_UNSUPPORTED = {
    r"pull (\d+ )?(drones?|workers?) (off|from|out of)( of)? gas": (
        "say how many stay: '1 drone on gas', or 'stop gas' for none"
    ),
    r"pull (\d+ )?(workers?|drones?)\b.*": (
        "drones cannot be sent to attack, and defend by themselves: remove this step"
    ),
    r"double extractor trick.*": (
        "a double extractor trick is not supported: write 'extractor trick' once, for one unit"
    ),
    r"cancel (the )?(extractor|gas)": (
        "write 'extractor trick' in place of the extractor, the drone and the cancelling"
    ),
    r"cancel .*": "an opening cannot cancel anything: remove this step",
    r"(un)?load\b.*|drop .+": (
        "write 'go drop', and the bot chooses the cargo and the target ('drop' is the research)"
    ),
    r"overpool": "write its steps: '9 overlord', and then '9 pool'",
    r"\+\d( attack)?": "name the upgrade, as in '+1 melee', '+1 missile' or '+1 air attack'",
    r"gas \d+": "write 'gas until 100' to mine so much, or '12 gas' for an extractor at a supply",
    r"[.,]\d\d .*": "write a time with a colon, as in '2:30 scout'",
    r"[.)] .*": "leave out the line's number: a leading number is a supply",
    r"lift\b.*": "Zerg buildings do not lift: remove this step",
    r"(if|else|otherwise)\b.*": (
        "write a branch as 'if CONDITION then STEP else STEP', or with the keys if, then and else"
    ),
    r".*(,|;| and | \+ | & | then ).*": "write one step on each line",
}
_AWAY_FROM_HOME = re.compile(r"center|centre|middle|enemy .*")


def why_needless(phrase: str) -> str | None:
    return _look_up(phrase, _NEEDLESS)


def why_unsupported(phrase: str) -> str | None:
    return _look_up(phrase, _UNSUPPORTED)


def why_no_place(place: str) -> str | None:
    if not _AWAY_FROM_HOME.fullmatch(place):
        return None
    return f"the place '{place}' is not supported: write '@ proxy' to build near the enemy"


def _look_up(phrase: str, table: dict[str, str]) -> str | None:
    return next((text for pattern, text in table.items() if re.fullmatch(pattern, phrase)), None)
