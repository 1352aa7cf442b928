# A step that failed
recover: "{reason} Say “try again” or “skip”, or tell me {value_label}."
skipped: I've skipped that.
nothing_done: I couldn't do that. Tell me in other words, or say “help”.
no_advice: I have nothing to add to that comparison.
unfinished: Sorry, I couldn't finish that.
turn_failed: Something went wrong on our side. Check your cart, then try again.
search_failed: The search didn't work.
search_value: other words to search for
photo_failed: I couldn't make out your photo.
photo_value: what it shows
outside_failed: "The {source} service didn't answer."
outside_value: "what you know of that yourself"

# Refusals, by the shop's error code
photo_search_off: "I can't look at photos in this shop. For its owner: {how}"
image_not_found: I no longer have that photo. Please send it again.
cart_empty: Your cart is empty.
cart_full: "A cart holds up to {limit} lines, so nothing was added."
not_enough_stock: "{item}: only {stock} in stock."
already_held: "Your cart already has {held}."
no_price: "{item} has no price yet, so it can't be ordered."
too_many_units: "A line holds up to {limit} units, so nothing has changed."
too_many_preferences: "I can remember up to {limit} things. Ask me to forget some first."
not_in_cart: That isn't in your cart.
product_not_found: That product is no longer sold.
variant_not_found: That variant is no longer sold.
unavailable: "{item} is no longer sold. Remove it to check out."
price_changed: "{item} now costs {price}, not {was}."
quote_expired: That quote has expired.
quote_withdrawn: Your cart has changed since that quote.
too_many_unpaid_orders: There are too many unpaid orders for a guest. Sign in, or pay for or cancel one.
too_many_unpaid_units: "A guest can order {left} more units for now. Sign in, or order fewer."
sign_in_required: Please sign in to order.
order_paid: That order is paid, so please ask the shop to cancel it.
missing_scope: This connection may not approve orders.
