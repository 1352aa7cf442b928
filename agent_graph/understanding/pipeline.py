"""The one place that decides what a message means. Nodes only carry out the acts that it gives."""

from agent_graph.acts import Reading
from agent_graph.context import Context
from agent_graph.understanding import write_gate
from agent_graph.understanding.reader import Message, Reader


async def understand(message: Message, reader: Reader, context: Context) -> write_gate.Admitted:
    if confirmed := write_gate.answer_to_confirmation(message):
        return confirmed
    reading = await _same_as_last_attempt(await reader.read(message), context)
    return write_gate.admit(reading, message)


async def _same_as_last_attempt(reading: Reading, context: Context) -> Reading:
    """Stores a reading that writes, so that a turn replayed after a crash makes the same writes.

    The second time, a model may answer differently, or the vocabulary or encoder may have changed.
    """
    if context.actor.key and (reading.writes or context.replaying):
        return await context.shop.idempotency.record_once(context.actor.at("reading"), reading)
    return reading
