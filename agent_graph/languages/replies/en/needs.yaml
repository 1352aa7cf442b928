may_help: "For that, I'd suggest our {what}."
might_help: "I'm not sure we have just the thing, but our {what} may help."
ask_need: I'm not sure what would help most. Shall I show you one of these?
found_no: "I found no {what} here."
nothing_helps: I don't think we have anything that would help with that.
ask_interests: Happy to help with a gift. What do they enjoy? Tell me an interest or two, or pick one of these.
