plan_is: "方案合计 {total}。"
plan_is_within: "方案合计 {total}，预算是 {budget}。"
plan_is_empty: 方案里还没有商品。
plan_varies: 每件都按最便宜的规格计算，选别的规格可能更贵。
plan_help: 可以增减、更换商品或调整预算，也可以说“把方案加入购物车”。
plan_in: "加入：{titles}。"
plan_out: "去掉：{titles}。"
plan_same: 方案没有变化。
plan_no_room: 预算放不下了。请提高预算，或先去掉一件。
no_cheaper: 没有更便宜又合适的了。
plan_full: "一个方案最多 {limit} 件。"
plan_unmet: "{titles}的商品信息里没有提到“{what}”。"
plan_over_budget: "按现在的价格，刚加入的商品合计 {total}，比 {budget} 的预算多 {excess}。"
left_out_retired: "{title}已下架，所以没有加入。"
left_out_unknown: 方案里有一件商品已下架，所以没有加入。
left_out_sold_out: "{title}已售罄，所以没有加入。"
left_out_all_held: "{title}的库存已全部在您的购物车里，所以没有再加。"
left_out_avoided: "所以没有加入{title}。"
no_plan: 还没有方案。先告诉我用途和预算吧。
no_recipe: 这个用途我还没有现成的方案。请列出需要的东西，我来按预算搭配。
not_in_plan: 方案里没有这件。
which_in_plan: 方案里有好几件都符合，请告诉我是第几件。
lack_not_sold: "{need}：本店不卖。"
lack_sold_out: "{need}：已售罄。"
lack_ruled_out: "{need}：没有符合要求的。"
lack_over_budget: "{need}：预算不够，最低 {price}。"
edit_cheaper: "把方案里的第{position}个换成更便宜的"
edit_swap: "把方案里的第{position}个换一个"
edit_to_cart: 把方案加入购物车
edit_up: "把方案里的第{position}个上移"
edit_drop: "把方案里的第{position}个去掉"
