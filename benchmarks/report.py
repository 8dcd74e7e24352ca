"""One line per figure, with its target."""

import operator

_COMPARISONS = {">=": operator.ge, "<=": operator.le, "<": operator.lt, "=": operator.eq}
missed = []


def note(name: str, value: float, unit: str = "") -> None:
    print(f"  {name:58} {_figure(value):>9} {unit}", flush=True)


def check(name: str, value: float, comparison: str, target: float, unit: str = "") -> None:
    met = _COMPARISONS[comparison](value, target)
    if not met:
        missed.append(name)
    note(name, value, f"{unit:3} {'meets' if met else 'MISSES'} {comparison} {target:g}")


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == int(value) else f"{value:.2f}"
