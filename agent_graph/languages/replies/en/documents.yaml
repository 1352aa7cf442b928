document_says: "From “{title}”: {text}"
source_is: "Source: {titles}."
documents_silent: I'm sorry, I couldn't find that in the shop's documents.
no_documents: "I'm sorry, I don't have the shop's {subject}."
subject_delivery_times: delivery times
subject_delivery_charges: delivery charges
subject_delivery: delivery terms
subject_returns: policy on returns and exchanges
subject_warranty: warranty terms
subject_payment: payment terms
subject_sizes: size guide
subject_other: policies or guides, so I can't answer that
ask_the_shop: For anything more on that, please ask the shop.
section_says: "From “{title}”, under “{heading}”: {text}"
next_section_says: "Under “{heading}”: {text}"
cell: "{name}: {value}"
cell_gap: "; "
row: "{cells}."
table_gives: "The table gives {columns}, from {name} {first} to {last}."
size_has: "{size} ({figure})"
size_is: "By the shop's chart “{heading}”, that is {sizes}."
size_between: between {sizes}
size_which: Tell me which of those sizes you would like.
size_or: ", or "
size_row: "From the shop's chart “{heading}”: {rows}"
not_in_size: "{title} doesn't come in {size}, only in {sizes}."
