"""Makes one attempt at the case's query. The supervisor sends a failed one back for repair."""

from langgraph.runtime import Runtime

from agent_graph.analyst.events import send
from agent_graph.analyst.obstacles import refuse_or_ask
from agent_graph.analyst.repairs import Repair, Repairs
from agent_graph.analyst.sql.compiler import compile_request
from agent_graph.analyst.sql.results import QueryError
from agent_graph.analyst.sql.running import run_query
from agent_graph.analyst.state import Answered, Case, Failure, State, case_of, history_of, to_update
from agent_graph.analyst.writing import write_query
from agent_graph.context import Context
from agent_graph.events import Clarification, Thinking
from agent_graph.llm.calls import Caller
from agent_graph.state import Json

MOST_REPAIRS = 2


async def query(state: State, runtime: Runtime[Context]) -> Json:
    case, database = case_of(state), runtime.context.shop.database
    send(Thinking(stage="repair" if case.failures else "query"))
    try:
        if case.is_for_model:
            await _query_by_model(case, history_of(state), runtime)
        else:
            result = await run_query(database, case.sql or compile_request(case.request))
            if case.request.keys:
                case.whole = await run_query(database, compile_request(case.request.ungrouped()))
            case.result = result
    except QueryError as error:
        case.refusal = case.voice.say("failed", reason=error)
    return to_update(case)


async def _query_by_model(case: Case, history: list[Answered], runtime: Runtime[Context]) -> None:
    context = runtime.context
    assert context.gateway
    assert runtime.store
    database, repairs = context.shop.database, Repairs(runtime.store, context.shop)
    recalled = await repairs.similar(" ".join([case.question, *(f.error for f in case.failures)]))
    caller = Caller("analyst", turn_id=context.turn_id)  # no shopper's daily limit applies
    draft = await write_query(context.gateway, caller, database, case, history, recalled)
    if draft is None:
        case.is_for_model = False
        refuse_or_ask(case)
    elif not draft.sql:
        case.asks = Clarification(question=draft.question or "", options=draft.options)
    else:
        try:
            case.result = await run_query(database, draft.sql)
        except QueryError as error:
            if len(case.failures) == MOST_REPAIRS:
                raise
            case.failures.append(Failure(sql=draft.sql, error=str(error)))
        else:
            for failure in case.failures[-1:]:
                mistake = {"failed_sql": failure.sql, "error": failure.error}
                await repairs.save(Repair(question=case.question, working_sql=draft.sql, **mistake))
