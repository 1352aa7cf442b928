# Criteria
under: "under {price}"
over: "over {price}"
between: "{low} to {high}"
without: "no {what}"
size: "size {size}"
rated: "rated {stars} or more"
in_stock: in stock
rejected: not the ones you ruled out

# Searching
found: "Here is what I found: {what}."
found_any: Here is what I found.
found_by_photo: Here is what looks most like your photo.
found_by_photo_and: "Here is what looks most like your photo: {what}."
nothing_alike: Nothing here looks much like your photo. These come closest.
no_pictures: "No product that fits has a picture to compare with yet."
may_help: "These may help: {what}."
closest_to_need: These come closest to what you describe.
found_no: "I found no {what} here."
nothing_helps: I don't think we have anything that would help with that.
ask_need: I'm not sure what would help most. Shall I show you one of these?
found_more: Here are some more.
no_more: That's all we have for this search.
unmet: "I can't confirm “{what}” for these, but they come closest."
partly_met: "Not all of these mention “{what}”."
unlisted: "I found nothing listed as “{what}”. These come closest."
unapplied: "I couldn't apply “{what}”, because the listings don't say."
remembered: "I used what you told me before: {what}."
refine: "You can narrow these by {what}."
not_sold: "We don't sell {what}."
we_sell: "We do have {what}."
shop_empty: This shop has no products yet.
blocked: "Of what we have for {rest}, nothing meets “{blocker}”."
everything: you
sold_out_all: "What we have for {rest} is sold out."
cheapest_is: "The cheapest is {price}."
priciest_is: "The most expensive is {price}."
offer_without: "Without that, I have {count} to show. Would you like to see?"
offer_instead: "I have {count} that you might like instead. Would you like to see?"
ask_kind: What are you shopping for?
ask_narrower: Which kind would you like?
ask_brand: Do you have a brand in mind?
dont_mind: I don't mind
