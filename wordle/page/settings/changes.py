"""Which settings an imported file changes, in the player's words."""

from __future__ import annotations

from wordle.game.saves import DEFAULT_SETTINGS
from wordle.list_names import LABELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.saves import Settings

NAMES = {
    "coach": "coach",
    "common": "everyday words",
    "contrast": "colour-blind tiles",
    "hard": "hard mode in Solve",
    "list": "word list",
    "mode": "mode in Play",
    "nudge": "nudge",
    "opener": "your opener",
    "theme": "theme",
}


def replaced(own: Settings, incoming: Settings) -> Settings:
    """The player's values of the settings that the incoming ones would visibly change."""
    values = {name: own.get(name, DEFAULT_SETTINGS[name]) for name in NAMES if name in incoming}
    return {name: value for name, value in values.items() if value != incoming[name]}


def differing(own: Settings, current: Settings) -> Settings:
    """The current values of the settings that are no longer as the player had them."""
    return {name: current[name] for name in own if current[name] != own[name]}


def sentence(changed: Settings) -> str:
    parts = [f"{NAMES[name]}: {_shown(name, changed[name])}" for name in sorted(changed)]
    return "The file changed your settings. It set " + "; ".join(parts) + "."


def _shown(name: str, value: str | bool) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if name == "opener":
        return value.upper() or "the best"
    return LABELS[value] if name == "list" else value
