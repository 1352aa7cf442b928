# Criteria
under: "under {price}"
over: "over {price}"
between: "between {low} and {high}"
without: "no {what}"
size: "size {size}"
rated: "rated {stars} or more"
in_stock: in stock
rejected: not the ones you ruled out
on_sale: on sale
new_in: new

# Naming the goods that are sought
products: products
word_gap: " "
qualifier_gap: " "
goods_that: "{goods} {that}"
goods_in: "in {what}"
goods_without: "without {what}"
goods_aside: "({what})"
audience_men: men's
audience_women: women's
audience_kids: children's

# Searching
found: "Here are some {what}."
found_one: "I found one match for {what}."
found_uncounted: "Here is what I found for {what}."
found_new: "Here are our newest {what}."
found_one_new: "This is the newest of our {what}."
found_by_price_asc: "Here are our {what}, starting with the cheapest."
found_by_price_desc: "Here are our {what}, starting with the most expensive."
found_by_rating: "Here are our best-rated {what}."
found_by_popularity: "Here are our most popular {what}."
found_some_cheaper: "Here are some cheaper {what}."
found_some_pricier: "Here are some higher-priced {what}."
found_any: Here is what I found.
found_by_photo: Here is what looks most like your photo.
found_by_photo_and: "Here is what looks most like your photo: {what}."
nothing_alike: Nothing here looks much like your photo. These come closest.
no_pictures: "No product that fits has a picture to compare with yet."
closest_to_need: These come closest to what you describe.
found_more: Here are some more.
no_more: That's all we have for this search.
unmet: "They come closest, but their listings don't mention {what}."
partly_met: "Not all of these mention {what}."
unlisted: "I found nothing listed as “{what}”. These come closest."
unapplied: "I couldn't apply “{what}”, because the listings don't say."
remembered: "I used what you told me: {what}."
not_sold: "I can't find {what} in our range."
we_sell: "We do have {what}."
shop_empty: This shop has no products yet.
cheapest_is: "The cheapest is {price}."
priciest_is: "The most expensive is {price}."
offer_instead: "I have {count} that you might like instead. Would you like to see?"
ask_kind: What are you shopping for?
ask_narrower: Which kind would you like?
ask_brand: Do you have a brand in mind?
dont_mind: I don't mind
refine: "I can narrow these down by {what}."
overview: "We sell {what}."
much_more: more
found_none: "I found no {what}."
found_no_other: "I found no other {what}."
none_cheaper: "We have no cheaper {what}."
none_pricier: "We have no higher-priced {what}."
blocked: "Of our {rest}, none meets “{blocker}”."
offer_without: "We do have other {what}. Would you like to see them?"
offer_to_see: Would you like to see what we have?
nothing_reduced: Nothing is on sale at the moment.
not_reduced: "The {title} is {price}, with no reduction at the moment."
no_dates: The listings don't say which products are new.

# Relative to one product
found_similar: "Here is what comes closest to the {title}."
found_cheaper: "Here is what comes closest to the {title} for less."
found_pricier: "Here is what we have a step up from the {title}."
found_goes_with: "Here is what could go well with the {title}."
found_to_go_with: "Here is what we have in {what} to go with the {title}."
found_unpaired: "I can't say that any of our {what} would suit the {title}, but these come closest."
found_no_similar: "We have nothing else like the {title} in stock."
found_no_cheaper: "Of our {what} in stock, none costs less than the {title}."
found_no_pricier: "Of our {what} in stock, none costs more than the {title}."
found_no_goes_with: "I don't know of any {what} here that would go with the {title}."

# Sold out
sold_out_all: "We are sold out of {what}."
instead: "The closest we have in stock: {what}."
priced: "{title} at {price}"
closest_in_stock: "The closest we have in stock: {what}. Would you like to see?"
