"""Works out what the rows show, and sends the table."""

import asyncio

from agent_graph.analyst.events import Table, send
from agent_graph.analyst.export import as_csv
from agent_graph.analyst.findings.caveats import caveats
from agent_graph.analyst.findings.change import compared_metrics, explain_change
from agent_graph.analyst.findings.summary import describe, with_shares
from agent_graph.analyst.sql.results import Result
from agent_graph.analyst.state import Case, State, case_of, to_update
from agent_graph.analyst.wording import cells, label
from agent_graph.state import Json


async def analysis(state: State) -> Json:
    case = case_of(state)
    assert case.result
    send(await asyncio.to_thread(_analyse, case, case.result))
    return to_update(case)


def _analyse(case: Case, result: Result) -> Table:
    if compared_metrics(result):
        result, findings = explain_change(case, result)
    else:
        result, findings = with_shares(case, result), list(describe(case, result))
    case.result, case.findings = result, [*findings, *caveats(case, result)]
    labels = [label(case, column) for column in result.columns]
    return Table(**dict(result), labels=labels, cells=cells(case, result), csv=as_csv(result))
