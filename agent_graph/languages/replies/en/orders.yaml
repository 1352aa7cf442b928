# Charges
delivery_costs: "Delivery is {amount} an order."
delivery_costs_below: "Delivery is {amount} an order, and free if the goods come to {minimum} or more."
delivery_free: Delivery is free.
tax_added: "Tax of {percent}% is added at checkout."
tax_included: "Prices include {percent}% tax."
tax_none: No tax is added at checkout.

# Orders
confirm_order: "That comes to {total} for {lines}. No payment is taken here. Shall I place the order?"
ordered: "Order {order_id} is placed, for {total}. No payment was taken."
held_until: "It is held until {time} UTC on {date}, about {left} from now. Unless it is paid or the shop accepts it by then, it expires and the goods go back on sale."
order_expired: It was not paid in time, so it will not be sent and you owe nothing. Its goods went back on sale. To get them, place a new order.
handed_off: "Nothing is ordered yet. To order and pay, open the checkout of {store}: {url}"
comes_to: "That comes to {total} for {lines}."
made_up_of: "That is {parts}."
clause_gap: ", "
part_goods: "{amount} for the goods"
part_discount: "less {amount} with {coupon}"
part_delivery: "plus {amount} for delivery"
part_free: with free delivery
part_tax: "plus {amount} in tax"
part_tax_included: "including {amount} in tax"
delivered_to: "It goes to {address}."
shall_i_order: No payment is taken here. Shall I place the order?
confirm_hand_off: "That comes to {total} for {lines}. You order and pay at {store}, which works out delivery, tax and any discount. Shall I give you the link to its checkout?"
orders_elsewhere: "Orders are placed at {store}, and I can't see them. Please look there, or in its confirmation email."
to_pay: "Your total is {total}."
coupon_applied: "Coupon {coupon} is applied."
coupon_passed_on: "I'll pass the code {coupon} on to {store}, which decides whether it applies."
coupon_removed: No coupon is applied now.
coupon_unknown: "There is no coupon {coupon}."
coupon_expired: "The coupon {coupon} has expired."
coupon_minimum: "The coupon {coupon} takes nothing off until your goods come to {minimum}."
what_coupon: What is the code?
field_coupon: Coupon code
field_name: Name
field_contact: Phone or email
field_address: Address
name_invalid: I need the name of the person who receives it.
contact_invalid: That is not a phone number or an email address.
correct_address: Please enter the delivery details in the form, or type the whole address by itself.
address_at_store: "You give the address at {store}, when you check out there."
address_not_taken: This shop doesn't take a delivery address here.
what_address: Where should it be delivered? Please give the name and the whole address.
is_it_the_address: "Is this the delivery address: “{address}”?"
address_saved: The address is saved for your next order. An order already placed keeps its own, so ask the shop to change that.
address_removed: No address is saved for your next order now.
address_invalid: "I need the whole address, in up to {limit} characters."
address_required: I need a delivery address first.
terms_changed: The charges or the coupon have changed since that quote.
no_store_id: "{item} can't be sent to the checkout of {store}, since its id there is not known. Remove it, or buy it in that store."
order_shipped: That order has been shipped, so it can't be cancelled here. Please ask the shop.
tracking_carrier: "The carrier is {value}."
tracking_number: "The tracking number is {value}."
tracking_url: "Track it at {value}"
not_ordered: No order was placed.
declined: No order was placed. Your cart is as you left it.
order_is: "Order {order_id} ({status}): {lines}, {total}."
status_placed: placed
status_shipped: shipped
status_delivered: delivered
status_cancelled: cancelled
status_expired: expired unpaid
no_orders: You have no orders yet.
nothing_to_cancel: You have no such open order.
confirm_cancel: "Shall I cancel order {order_id}, for {lines} ({total})?"
cancelled: "Order {order_id} is cancelled."
kept_order: Your order stands.
