# Charges
delivery_costs: "每单运费 {amount}。"
delivery_costs_below: "每单运费 {amount}，商品满 {minimum} 免运费。"
delivery_free: 配送免运费。
tax_added: "结算时另加 {percent}% 的税。"
tax_included: "价格已含 {percent}% 的税。"
tax_none: 结算时不另加税。

# Orders
confirm_order: "{lines}，合计 {total}。这里不会扣款。确认下单吗？"
ordered: "订单 {order_id} 已提交，合计 {total}，未扣款。"
held_until: "订单保留到 {date} {time}（UTC），还有约{left}。届时如果仍未付款、商家也未接单，订单将过期，商品重新上架。"
order_expired: 该订单未按时付款，不会发货，您也无需付款。商品已重新上架，如仍需要请重新下单。
handed_off: "目前还没有下单。请到 {store} 的结算页下单并付款：{url} "
comes_to: "{lines}，合计 {total}。"
made_up_of: "其中{parts}。"
clause_gap: ，
part_goods: "商品 {amount}"
part_discount: "优惠码 {coupon} 减 {amount}"
part_delivery: "运费 {amount}"
part_free: 免运费
part_tax: "税费 {amount}"
part_tax_included: "已含税 {amount}"
delivered_to: "收货地址：{address}。"
shall_i_order: 这里不会扣款。确认下单吗？
confirm_hand_off: "{lines}，合计 {total}。下单和付款在 {store} 完成，运费、税费和优惠以那里为准。需要结算链接吗？"
orders_elsewhere: "订单是在 {store} 下的，我这里看不到。请到那里或确认邮件中查看。"
to_pay: "应付 {total}。"
coupon_applied: "已使用优惠码 {coupon}。"
coupon_passed_on: "我会把优惠码 {coupon} 带到 {store}，能否使用以那里为准。"
coupon_removed: 现在没有使用优惠码。
coupon_unknown: "没有 {coupon} 这个优惠码。"
coupon_expired: "优惠码 {coupon} 已过期。"
coupon_minimum: "商品满 {minimum} 后，优惠码 {coupon} 才能抵扣。"
what_coupon: 请问优惠码是多少？
field_coupon: 优惠码
field_name: 收件人
field_contact: 电话或邮箱
field_address: 地址
name_invalid: 请填写收件人姓名。
contact_invalid: 这不是有效的电话号码或邮箱。
correct_address: 请在表单里填写收货信息，或单独发送完整地址。
address_at_store: "收货地址请在 {store} 结算时填写。"
address_not_taken: 本店不在这里收集收货地址。
what_address: 请问送到哪里？请提供收件人和完整地址。
is_it_the_address: "收货地址是“{address}”吗？"
address_saved: 地址已保存，将用于下一笔订单。已提交订单的地址不变，如需修改请联系商家。
address_removed: 已删除为下一笔订单保存的地址。
address_invalid: "请提供完整地址，不超过 {limit} 个字。"
address_required: 请先提供收货地址。
terms_changed: 报价之后，费用或优惠码有了变化。
no_store_id: "{item}缺少在 {store} 的商品编号，无法带到那里结算。请移除它，或直接到该店购买。"
order_shipped: 该订单已发货，无法在这里取消，请联系商家。
tracking_carrier: "承运商：{value}。"
tracking_number: "运单号：{value}。"
tracking_url: "物流查询：{value} "
not_ordered: 没有下单。
declined: 没有下单，购物车保持原样。
order_is: "订单 {order_id}（{status}）：{lines}，{total}。"
status_placed: 已下单
status_shipped: 已发货
status_delivered: 已送达
status_cancelled: 已取消
status_expired: 未付款，已过期
no_orders: 您还没有订单。
nothing_to_cancel: 没有这样一笔可以取消的订单。
confirm_cancel: "确认取消订单 {order_id}（{lines}，{total}）吗？"
cancelled: "订单 {order_id} 已取消。"
kept_order: 订单保持不变。
