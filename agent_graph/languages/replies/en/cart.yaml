# Writes that a model proposed
propose_edits: "Shall I {what}?"
propose_add: "add {line} to your cart"
propose_remove: "take {line} out of your cart"
propose_change: "make it {line} in your cart"
propose_remember: "Shall I remember this: {what}?"
propose_checkout: Would you like to check out?
option_yes: "Yes"
option_no: "No"

# Cart
added: "Added {line}."
removed: "Removed {line}."
now_holds: "You now have {line}."
cart_total: "Your cart comes to {total}."
cart_holds: "Your cart has {lines}, {total} in all."
if_you_want_it: If you'd like it in your cart, I need to know one thing more.
cart_same: Your cart is unchanged.
line_retired: "{item} is no longer sold and is not in the total. Remove it to check out."
line_sold_out: "{item} is sold out. Remove it to check out."
line_short: "{item}: only {stock} in stock. Take fewer to check out."
nothing_to_restore: There is nothing to put back.
