compared: "Here are {titles} side by side."
compared_first: "I compare up to {limit} at a time, so these are the first {limit}."
need_two: Tell me at least two products to compare, such as “the first and the third”.
stands_out: "The {title} {points}."
stands_out_and_says: "The {title} {points}: {text}"
product_quoted: "The {title}: {text}"
differ_in: "They also differ in {rows}."
against: "{own} against {other}"
each_own: "{own} in the first, {other} in the second"
value_of: "{value} for the {title}"
level_on: "There's nothing between them on {name}: {value}."
not_given_for: "The listing doesn't say for the {titles}."
listings_favour: "Going by the listings, the {title}: {text}"
by_a_reviewer: "“{text}” (from a review)"
whom_each_suits: "So take the {title} if {first} matters most to you, and the {other} for its {second}."
full_stop: "{text}."
numbered: "{title} (no. {place})"
unsettled: The listings don't settle that, but here is what they say.
listings_silent: The listings don't say, so I can't rank them on that.

decided: "I'd get the {title}. {why}"
why_points: "It {points}."
why_quoted: "From its listing: {text}"
why_reviewed: "One reviewer says: {text}"
why_despite_silence: "None of the listings promises anything on {what}, so I went by the rest."
why_liked: You liked it.
why_rated: "Shoppers rate it {rating} out of 5 (reviews: {count})."
why_size: "It is in stock in size {size}."
why_ranked: It is the closest match to your search.
close_call: "It's a close call with the {title}."
lacks_size: "Size {size} isn't available for the {titles}."
lacks_room: "There isn't room for {people} in the {titles}."
sizes_on_offer: "The sizes in stock are {sizes}."
none_in_stock: "I can't recommend the {titles}: there's none in stock."
not_for_listing: "Worth knowing: {text}"
not_listed_for: "It isn't listed for “{what}”: {text}"
not_for_review: "One reviewer had a reservation: {text}"
not_for_rival: "On the other hand, the {title} {points}."

# What a product has in its favour. These follow its name, or "It".
point_gap: ", "
last_point_gap: " and "
is_feature: "is {what}"
is_marked: "is marked “{what}”"
has_value: "has {what} as its {name}"
meant_for: "is meant for {what}"
meant_for_skin: "is meant for {what} skin"
meant_for_weather: "is meant for {what} weather"
price_less: "costs {less}"
price_more: "costs {more}"
weight_less: "weighs {less}"
weight_more: "weighs {more}"
battery_more: "has {more} battery life"
burning_more: "has {more} burning time"
capacity_more: "holds {more}"
screen_more: "has the {larger} screen"
screen_less: "has the {smaller} screen"
memory_more: "has {more} memory"
storage_more: "has {more} storage"
warmth_less: "is rated for {more} cold"
size_more: "is the {larger}"
size_less: "is the {smaller}"
length_more: "has the {larger} {name}"
length_less: "has the {smaller} {name}"
rating_more: "has the {higher} rating"
other_more: "has the {higher} {name}"
other_less: "has the {smaller} {name}"
more_comparative: more
more_superlative: the most
less_comparative: less
less_superlative: the least
higher_comparative: higher
higher_superlative: highest
larger_comparative: larger
larger_superlative: largest
smaller_comparative: smaller
smaller_superlative: smallest

# The names of facts that the glossary lacks.
fact_dimensions: dimensions
fact_care: care
fact_origin: origin
fact_length: length
fact_width: width
fact_height: height
fact_diameter: diameter
