"""What the merchant should know before trusting an answer."""

from collections.abc import Iterator

from agent_graph.analyst.findings.summary import WITHHELD, time_series_in
from agent_graph.analyst.periods import Period
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.results import Result
from agent_graph.analyst.sql.running import MOST_ROWS
from agent_graph.analyst.state import Case
from agent_graph.analyst.wording import name_of_bucket, name_of_period


def caveats(case: Case, result: Result) -> Iterator[str]:
    say = case.voice.say
    if case.is_by_rules:
        if case.ignored:
            yield say("ignored", words=case.voice.join(case.ignored))
        yield from _incomplete_periods(case, result)
    if case.is_for_model:
        yield say("by_model")
    if result.is_cut:
        yield say("cut", count=MOST_ROWS)
    if any(WITHHELD in row for row in result.rows):
        yield say("withheld")
    if case.records.has_simulation:
        yield say("simulated")


def _incomplete_periods(case: Case, result: Result) -> Iterator[str]:
    on_record = case.records.days.get(semantics().metrics[case.request.metrics[0]].view)
    for period in case.request.periods:
        if (days := period.days_within(on_record) if on_record else 0) < period.days:
            name = name_of_period(period)
            yield case.voice.say("partial", days=days, length=period.days, period=name)
    if on_record and (series := time_series_in(result)):
        grain, starts = series
        shown = dict.fromkeys(Period.of(grain, day) for day in sorted(starts))
        bounds = [on_record, *case.request.periods]
        cut_short = [p for p in shown if any(p.days_within(bound) < p.days for bound in bounds)]
        if cut_short:
            names = (name_of_bucket(grain, period.start) for period in cut_short)
            yield case.voice.say("incomplete", periods=case.voice.join(names))
