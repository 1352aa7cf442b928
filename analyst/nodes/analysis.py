"""Works out what the rows show, and sends the table."""

from agent_graph.state import Json
from analyst.events import Table, send
from analyst.export import as_csv
from analyst.findings.caveats import caveats
from analyst.findings.change import compared_in, explain_change
from analyst.findings.levels import describe
from analyst.state import State, case_of, saved
from analyst.wording import label


async def analysis(state: State) -> Json:
    case = case_of(state)
    assert case.result
    if compared_in(case.result):
        result, findings = explain_change(case, case.result)
    else:
        result, findings = case.result, list(describe(case, case.result))
    case.result, case.findings = result, [*findings, *caveats(case, result)]
    labels = [label(case, column) for column in result.columns]
    send(Table(**dict(result), labels=labels, csv=as_csv(result)))
    return saved(case)
