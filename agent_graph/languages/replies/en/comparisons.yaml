compared: "Here are {titles} side by side."
cheapest_of: "Lowest price: the {title}, at {price}."
compared_first: "I compare up to {limit} at a time, so these are the first {limit}."
need_two: Tell me at least two products to compare, such as “the first and the third”.
decided: "I'd get the {title}. {why}"
why_fits: "It has what you asked for: {what}."
why_liked: You liked it.
why_rated: "It is rated {rating} out of 5 (reviews: {count})."
why_cheapest: "It costs least, at {price}."
why_ranked: It is the closest match to your search.
close_call: "It's a close call with the {title}."
not_for_budget: "Not for the tightest budget: the {title} is {price}."
not_for_critics: "Not for you if this would bother you ({some} of {count} reviews are poor): {text}"
not_for_ratings: "Not for you if ratings matter most: the {title} has {rating}."
not_for_unproven: Not for you if you want a well-reviewed product, since it has no reviews yet.
not_for_nobody: Its listing and reviews show no drawback.
