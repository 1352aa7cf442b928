# Writes that a model proposed
propose_edits: "要{what}吗？"
propose_add: "把 {line} 加入购物车"
propose_remove: "把 {line} 移出购物车"
propose_change: "把购物车里的数量改为 {line}"
propose_remember: "要我记住这一点吗：{what}？"
propose_checkout: 现在要结算吗？
option_yes: 好的
option_no: 不用

# Cart
added: "已加入 {line}。"
removed: "已移除 {line}。"
now_holds: "现在是 {line}。"
cart_total: "购物车合计 {total}。"
cart_holds: "购物车里有 {lines}，合计 {total}。"
if_you_want_it: 如果要加入购物车，还需要您确认一下。
cart_same: 购物车没有变化。
line_retired: "{item}已下架，未计入合计，移除后才能结算。"
line_sold_out: "{item}已售罄，移除后才能结算。"
line_short: "{item}库存只有 {stock} 件，减少数量后才能结算。"
nothing_to_restore: 没有可以放回的商品。
