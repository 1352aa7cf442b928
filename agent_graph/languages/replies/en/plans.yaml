plan_is: "Your plan comes to {total}."
plan_is_within: "Your plan comes to {total} of your {budget}."
plan_is_empty: Nothing is in your plan.
plan_varies: That is with the cheapest size of each, and another may cost more.
plan_help: You can add, drop or swap things, set a budget, or say “add the plan to my cart”.
plan_in: "In: {titles}."
plan_out: "Out: {titles}."
plan_same: Your plan is unchanged.
plan_no_room: The budget has no room for that. Raise it, or drop something first.
no_cheaper: We have nothing cheaper that fits.
plan_full: "A plan holds up to {limit} things."
plan_unmet: "Nothing is listed about “{what}” for the {titles}."
plan_over_budget: "What I added comes to {total} at today's prices, which is {excess} over your budget of {budget}."
left_out_retired: "The {title} is no longer sold, so I left it out."
left_out_unknown: One thing in your plan is no longer sold, so I left it out.
left_out_sold_out: "The {title} is sold out, so I left it out."
left_out_all_held: "Your cart already has all our stock of the {title}, so I added no more."
left_out_avoided: "So I left the {title} out."
no_plan: There is no plan yet. Tell me what it is for, and your budget.
no_recipe: I have no plan for that. List the things that you need, and I'll fit them to your budget.
not_in_plan: That isn't in your plan.
which_in_plan: Several things in your plan fit that. Tell me its number.
lack_not_sold: "{need}: we don't sell that."
lack_sold_out: "{need}: sold out."
lack_ruled_out: "{need}: nothing that we have fits what you asked for."
lack_over_budget: "{need}: the budget has no room for it. It starts at {price}."
edit_cheaper: "Make item {position} in the plan cheaper"
edit_swap: "Swap item {position} in the plan"
edit_to_cart: Add the plan to my cart
edit_up: "Move item {position} in the plan up"
edit_drop: "Remove item {position} from the plan"
