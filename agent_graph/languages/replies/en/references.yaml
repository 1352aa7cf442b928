which_product: Which one do you mean?
which_option: "Which {name} would you like for the {title}?"
nothing_shown: I haven't shown you any products yet. Tell me what you're looking for.
no_such_position: "There is no number {position}: the list has {count}."
no_such_item: I couldn't find that product, so nothing has changed.
unknown_in_view: I can't find the product on this page in the catalogue. What is it called?
retired: "The {title} is no longer sold."
which_options: "Please choose {what}."
option_of: "the {name} for the {title}"
choose_first: I'll check out as soon as you have chosen. Say “never mind” to leave it out.
not_in_option: "The {title} doesn't come in {wanted}. It comes in {available}."
no_such_option: "The {title} doesn't come in {wanted}."
