plan_is: "It all comes to {total}."
plan_is_within: "It all comes to {total}, within your {budget}."
plan_is_empty: Nothing is in your plan.
plan_varies: That is with the cheapest size of each, and another may cost more.
plan_help: Tell me if you'd like anything added, dropped or swapped, or say “add the plan to my cart”.
plan_in: "I've put in the {titles}."
plan_out: "I've taken out the {titles}."
plan_same: So I've left the plan as it was.
plan_no_room: Your budget has no room for that. You could raise it, or drop something first.
plan_full: "A plan holds up to {limit} things."
plan_unmet: "I can't confirm “{what}” for the {titles}: the listing doesn't say."
plan_over_budget: "What I added comes to {total} at today's prices, which is {excess} over your budget of {budget}."
plan_people: "I've planned for a party of {people}."
plan_counts: "I've counted {items}."
plan_count: "{quantity} × {title}"
plan_help_if_empty: Tell me if you can raise the budget, or need something else.
plan_room_unknown: "The listing of the {title} doesn't say how many people it holds, so check that first."
plan_for_men: I've picked from the men's range. Say “women's” if you'd like that instead.
plan_for_women: I've picked from the women's range. Say “men's” if you'd like that instead.
plan_all_cheapest: Each of these is already our cheapest, so I looked for what you could do without.
plan_little: We sell very little for that, I'm afraid.
plan_nothing_sold: "Sorry, I can't put that together here: we have no {needs} in our range."
no_cheaper: These are already the cheapest that we have. To spend less, you could drop something.
no_plan: There is no plan yet. Tell me what it is for, and your budget.
no_recipe: I'm not sure which of our things would suit that. Could you list what you need? I'll fit it to your budget.
already_cheapest: "That is already our cheapest {need} that fits. I could take it out, or make the rest cheaper."
not_in_plan: That isn't in your plan.
which_in_plan: Several things in your plan fit that. Tell me its number.
lack_not_sold: "We have no {either} in our range, so you'd need to look elsewhere."
lack_sold_out: "We have no {either} in stock, or too few."
lack_ruled_out: "I found no {either} to fit what you asked for."
lack_over_budget: "Your budget has no room for the {priced}."
lack_no_other: "We have no other {either} to offer."
lack_extras: "To stay within it, I left out the {priced}."
lack_spare: "There is now room for the {any_priced}, if you'd like to add that."
lack_priced: "{need} (from {price})"
lack_least_budget: "With {total}, you could have all the essentials that we sell."
left_out_retired: "The {title} is no longer sold, so I left it out."
left_out_unknown: One thing in your plan is no longer sold, so I left it out.
left_out_sold_out: "The {title} is sold out, so I left it out."
left_out_size: "We don't have the {title} in size {size}, so I left it out."
left_out_all_held: "Your cart already has all our stock of the {title}, so I added no more."
left_out_avoided: "So I left the {title} out."
left_out_some: "We have only {count} more of the {title}, so I added that many."
edit_cheaper: "Make item {position} in the plan cheaper"
edit_swap: "Swap item {position} in the plan"
edit_to_cart: Add the plan to my cart
edit_up: "Move item {position} in the plan up"
edit_drop: "Remove item {position} from the plan"
