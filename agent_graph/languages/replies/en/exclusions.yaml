# What the shopper must avoid
allergy_warning: "Allergy warning ({avoided}): the listing for the {item} mentions {mention}."
exclusion_warning: "You ruled out {avoided}, and the listing for the {item} mentions {mention}."
not_recommended: "So I can't recommend the {titles}."
add_anyway: "Shall I add the {titles} anyway?"
check_your_cart: Please check your cart.
noted: "Noted: you like the {title}."

# Preferences
preference_size: "size {value}"
preference_allergy: "allergic to {value}"
preference_language: "replies in {value}"
remembers: "I'll remember: {what}. Say “forget my preferences” to clear this."
remembers_nothing: I have nothing remembered about you.
