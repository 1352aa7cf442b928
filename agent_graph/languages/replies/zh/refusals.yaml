# A step that failed
recover: "{reason}可以说“重试”或“跳过”，也可以告诉我{value_label}。"
skipped: 已跳过。
nothing_done: 这个我没能办到。请换个说法，或者说“帮助”。
no_advice: 关于这次对比，我没有更多补充。
unfinished: 抱歉，这次没能完成。
turn_failed: 我们这边出了问题。请先查看购物车，再试一次。
search_failed: 这次搜索没有成功。
search_value: 想换成搜什么
photo_failed: 我没能看清您的照片。
photo_value: 照片里是什么
outside_failed: "{source} 服务没有响应。"
outside_value: 您了解的情况

# Refusals, by the shop's error code
photo_search_off: "本店未开启以图搜图。店主可以这样开启：{how}"
image_not_found: 这张照片已经过期，请重新发送。
cart_empty: 购物车是空的。
cart_full: "购物车最多放 {limit} 种商品，所以没有加入。"
not_enough_stock: "{item}库存只有 {stock} 件。"
already_held: "购物车里已有 {held} 件。"
no_price: "{item}还没有定价，暂时不能购买。"
too_many_units: "每种商品最多 {limit} 件，所以没有改动。"
too_many_preferences: "我最多记住 {limit} 项，请先让我忘掉一些。"
not_in_cart: 购物车里没有这件商品。
product_not_found: 这件商品已下架。
variant_not_found: 这个规格已下架。
unavailable: "{item}已下架，移除后才能结算。"
price_changed: "{item}的价格已从 {was} 变为 {price}。"
quote_expired: 这份报价已过期。
quote_withdrawn: 报价之后购物车有过变动。
too_many_unpaid_orders: 访客的未付款订单已达上限。请登录，或先付款、取消其中一笔。
too_many_unpaid_units: "访客目前最多还能订购 {left} 件。请登录，或减少数量。"
sign_in_required: 请先登录再下单。
order_paid: 该订单已付款，如需取消请联系商家。
missing_scope: 当前连接无权确认订单。
