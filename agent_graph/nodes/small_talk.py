"""Answers what needs nothing from the shop, and declines what the shop has not authorised."""

import re

from agent_graph.acts import Chat, Unsure, kind_of
from agent_graph.events import Clarification
from agent_graph.questions import WhichReading
from agent_graph.step import Step, handles_act


@handles_act
async def small_talk(step: Step, act: Chat | Unsure) -> None:
    if isinstance(act, Unsure):
        options = [step.voice.say(f"meant_{kind_of(acts[-1])}") for acts in act.readings]
        prompt = Clarification(question=step.voice.say("which_reading"), options=options)
        step.question = WhichReading(prompt=prompt, readings=act.readings)
    elif act.remark == "person":
        contact = str(step.shop.settings.contact_url or "")
        step.say(
            "person" if contact else "no_person", contact=re.sub("^(mailto|tel):", "", contact)
        )
    elif act.remark != "recap":
        step.say(act.remark)
    elif step.memory.summary:
        step.say("recap", what="; ".join(line.rstrip(".。") for line in step.memory.summary))
    else:
        step.say("nothing_shown")
