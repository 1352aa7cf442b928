# What the shopper must avoid
allergy_warning: "Allergy warning ({avoided}): {cause}."
exclusion_warning: "You ruled out {avoided}, and {cause}."
cause_contains: "the listing for the {item} mentions {mention}"
cause_may_contain: "the listing for the {item} says that it may contain {mention}"
cause_doubtful: "the {item} has {mention}, which may not be free of it"
cause_unknown: "the {item} has no ingredient list for me to check"
not_recommended: "So I can't recommend the {titles}."
add_anyway: "Shall I add the {titles} anyway?"
check_your_cart: Please check your cart.
noted: "Noted: you like the {title}."

# What a search left out
left_out_unlisted: "I left out {count} with no ingredient list to check."
goes_by_claims: "I could check no ingredient list here. I am going by the shop's own claim on {what}."
name_the_allergen: "I haven't checked these for an allergy. Tell me what to leave out, and I will."
materials_unlisted: "These listings don't mention {what}, but they may not name every material."
has_its_kin: "I see related ingredients ({kin}) in the {titles}, so look out for traces of {what}."
all_conflict: "We have nothing like that which I can tell is free of {what}."
all_unlisted: "What we have comes with no ingredient list, so I can't tell if it is free of {what}."

# Questions on ingredients
yes_it_has: "Yes."
no_it_lacks: "No."
yes_it_is_free: "Yes."
no_it_is_not_free: "No."
not_for_you: "No, it has something that you avoid."
label_contains: "The listing for the {title} has {text}."
label_may_contain: "Take care: the listing for the {title} says {text}."
label_doubtful: "I can't tell: the {title} has {text}, and doesn't claim to be free of {what}."
label_absent: "I see no {what} listed for the {title}."
label_claimed: "The listing for the {title} says {text}, but it has no ingredient list to check."
label_unknown: "I can't tell for the {title}: it has no ingredient list to check for {what}."
label_missing: "I can't tell: the {title} has no ingredient list."
label_faq: "To the question {question}, the shop answers {text}."
label_also_says: "Its listing says {text}."
label_lists: "Its ingredients are {text}."
lists_lack: "I see no {what} listed for the {titles}."
tell_me_what_to_avoid: "Tell me what you need to avoid, and I'll check the {title} for it."
silent_on_pregnancy: "The listing for the {title} says nothing on pregnancy or breastfeeding."
check_the_pack: I only go by the listing, so check the pack too, and ask a doctor or pharmacist if in doubt.
ask_about_illness: I can't say what suits a medical condition, so please ask your doctor or pharmacist.
ask_about_pregnancy: I can't say what is safe in pregnancy or while breastfeeding, so please ask your doctor, midwife or pharmacist.

# Preferences
preference_diet: "no {value}"
no_longer_avoided: "I'll no longer leave out {what}."
preference_size: "size {value}"
preference_allergy: "allergic to {value}"
preference_language: "replies in {value}"
remembers: "I'll remember: {what}. Say “forget my preferences” to clear this."
remembers_nothing: I have nothing remembered about you.
