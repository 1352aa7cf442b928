document_says: "From “{title}”: {text}"
source_is: "Source: {titles}."
documents_silent: I don't know. Nothing that the shop has given me answers that, so please ask the shop.
ask_the_shop: For anything more on that, please ask the shop.
section_says: "From “{title}”, under “{heading}”: {text}"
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
