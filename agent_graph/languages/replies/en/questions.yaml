# Price, stock and options
price_is: "The {title} is {price}."
stock_is: "{item}: {stock} in stock."
available: "{item} is in stock."
sold_out: "{item} is sold out."
comes_in: "You can have the {item} in {available}."
options_left: "{name} options in stock: {available}."
comes_only_in: "The {item} comes in {value} only."
priced_option: "{value} ({price})"
sold_out_in: "It is sold out in {values}."
no_choice: "The {title} comes only as listed, with no choice there."

# From the listing
answer_yes: "Yes."
answer_no: "No."
the_product: "the {title}"
listing_for: "the listing for {title}"
its_listing: the listing
whole_description: "In case it helps, this is the whole description: {text}"
listing_says: "The listing for the {title} says: {text}"
description_says: "{listing} says: {text}"
faq_says: "{listing} has this question: {question} The answer: {text}"
attribute_value: "{listing} gives its {name} as {value}."
attribute_is: "{listing} marks it as {name}."
attribute_is_not: "{listing} marks it as not {name}."
attribute_has: "{listing} says yes to “{name}”."
attribute_has_not: "{listing} says no to “{name}”."
attribute_skin: "{listing} says that it suits {name} skin."
attribute_skin_not: "{listing} does not mark it for {name} skin."
listing_silent: "{listing} doesn't say."
listing_lacks: "{listing} doesn't mention “{what}”."
listing_leaves_open: "{listing} has no answer to “{what}”"
closest_follows: This may help, though.
listing_unsure: I can't be sure, but this may help.
shop_can_tell: The shop should be able to tell you, if you ask them directly.
shop_can_tell_at: "You can ask the shop at {contact}"

# On several products
all_of_them: all of them
which_yes: "It's a yes for {titles}."
which_no: "It's a no for {titles}."
which_in_stock: "Yes, in stock: {titles}."
which_sold_out: "Sold out: {titles}."
which_silent: "for {titles}, the listing"
each_says: "The listings for {titles} say: {text}"
offer_others: Shall I look for others that would do?

# Reviews
no_reviews: "The {title} has no reviews yet."
reviews_are: "Reviewers give the {title} {rating} out of 5 (reviews: {count})."
it_is_rated: "It is rated {rating} out of 5 (reviews: {count})."
reviews_unrated: "Reviews of the {title}: {count}, none with a rating. One says: {text}"
a_review_says: "One review says: {text}"
review_of_says: "One review of {title} says: {text}"
another_review_says: "Another says: {text}"
most_critical: "The most critical review says: {text}"
reviews_mention: "{some} of {count} reviews mention it."
complaints_are: "{some} of {count} reviews give 2 stars or fewer."
no_complaints: No review gives 2 stars or fewer.
liked: "Noted: you like the {title}. Say “add it” to put it in your cart."
