"""The figures of a run, as Markdown and as JSON."""
import json
from dataclasses import asdict, dataclass, field

from desktop import Cost


@dataclass(frozen=True)
class Figure:
    case: str
    name: str
    value: float | None
    unit: str
    limit: float | None = None

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "not measured"
        if self.limit is None:
            return ""
        return "pass" if self.value <= self.limit else "MISS"


def number(value: float | None, unit: str = "") -> str:
    if value is None:
        return "–"
    digits = f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 3) + 0:.3g}"
    return f"{digits}{unit}" if unit in ("%", "×", "") else f"{digits} {unit}"


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [heads, *rows]]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


@dataclass
class Report:
    figures: list[Figure] = field(default_factory=list)
    costs: dict[str, Cost] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)

    def add(self, case: str, name: str, value: float | None, unit: str, limit: float | None = None) -> None:
        self.figures.append(Figure(case, name, value, unit, limit))

    def add_cost(self, case: str, cost: Cost, cpu: float | None = None, wakeups: float | None = None,
                 pss: float | None = None) -> None:
        """The keywords are the case's targets."""
        self.costs[case] = cost
        used = cost.program
        for name, value, unit, limit in (("CPU", used.cpu_percent, "%", cpu),
                                         ("Wakeups/s", used.wakeups_per_second, "", wakeups),
                                         ("PSS", used.pss_mib, "MiB", pss)):
            if limit is not None:
                self.add(case, name, value, unit, limit)

    def passed(self) -> bool:
        return not self.broken and all(figure.verdict != "MISS" for figure in self.figures)

    def markdown(self) -> str:
        figures = [[row.case, row.name, number(row.value, row.unit),
                    "" if row.limit is None else "≤ " + number(row.limit, row.unit), row.verdict]
                   for row in self.figures]
        costs = [[case, *map(number, (cost.whole_percent, cost.program.cpu_percent, cost.server_cpu_percent,
                                      cost.compositor_cpu_percent, cost.program.wakeups_per_second,
                                      cost.program.pss_mib, cost.program.resident_mib, cost.server_growth_mib))]
                 for case, cost in self.costs.items()]
        parts = [table(["Case", "Figure", "Measured", "Target", "Result"], figures)] if figures else []
        if costs:
            parts.append(table(["Case", "Whole CPU, %", "App, %", "Display server, %", "Compositor, %", "Wakeups/s",
                                "PSS, MiB", "RSS, MiB", "Server's growth, MiB"], costs))
        parts += [f"BROKEN: {case}: {reason}" for case, reason in self.broken.items()]
        return "\n\n".join(parts)

    def as_json(self) -> str:
        return json.dumps({"passed": self.passed(),
                           "figures": [{**asdict(figure), "verdict": figure.verdict} for figure in self.figures],
                           "costs": {case: asdict(cost) for case, cost in self.costs.items()},
                           "broken": self.broken}, indent=2, ensure_ascii=False)
