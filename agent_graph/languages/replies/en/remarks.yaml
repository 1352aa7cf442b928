# In place of a model's sentence
only_these: "I can speak only for {titles}."
only_when_asked: I change your cart or place an order only when you ask me to.
check_the_label: I can't vouch for a product's safety, so please check its label.
leaning: "On balance, I'd get the {title}."

# Remarks
greeting: Hello! Tell me what you're looking for, and I'll find it.
thanks: You're welcome.
goodbye: Goodbye! Your cart is saved.
help: I can find products, compare them, answer questions about them, fill your cart and place an
  order. Tell me what you need and your budget.
how_to_order: Say “check out”. I'll show you the total, and order only once you approve it.
how_to_cancel: Say “cancel my order”. I'll name the order, and cancel it only once you confirm.
policy: I have no information on the shop's delivery, returns or payment terms, so please ask the shop.
haggling: I can't change prices or offer discounts. The listed price is the price.
person: "You can reach a person at {contact}"
no_person: I'm an automated assistant, and the shop has given me no way to reach a person.
recap: "So far: {what}."
unchanged: No problem. I haven't changed anything, and I'm here if you need me.
not_ordering: I haven't ordered anything. Say “check out” when you're ready.
nothing_pending: There is nothing waiting for your approval. What would you like to do?
unclear: I didn't catch that. Tell me what you're shopping for, or say “help”.
chitchat: I'm here when you need me.
off_topic: I can't help with that, since I only know this shop. Is there something that you'd like to find?
complaint: I'm sorry about that.
privacy: I can't erase or send your data from the chat. The account menu can download or delete it.
propose_forget: "Shall I forget what you told me about {what}?"

# When a message could mean two things
which_reading: I'm not sure what you meant. Which is closer?
meant_search: Find products
meant_ask: Tell me about this product
meant_rate: I just like it
meant_compare: Compare them
meant_decide: Help me choose
meant_consult: A question for the shop
meant_edit_cart: Change my cart
meant_view_cart: Show my cart
meant_make_plan: Put a whole set together
meant_edit_plan: Change my plan
meant_amend: A coupon or an address
meant_check_out: Check out
meant_list_orders: Show my orders
meant_cancel_order: Cancel an order
meant_remember: My saved preferences
meant_chat: Something else
