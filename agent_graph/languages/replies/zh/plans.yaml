plan_is: "一共 {total}。"
plan_is_within: "一共 {total}，在 {budget} 的预算之内。"
plan_is_empty: 方案里还没有商品。
plan_varies: 每件都按最便宜的规格计算，选别的规格可能更贵。
plan_help: 想增减或更换哪一件，直接告诉我；满意的话，说“把方案加入购物车”就行。
plan_in: "加上了{titles}。"
plan_out: "去掉了{titles}。"
plan_same: 所以方案先保持不变。
plan_no_room: 预算放不下了。请提高预算，或先去掉一件。
plan_full: "一个方案最多 {limit} 件。"
plan_unmet: "{titles}的商品信息里没有提到“{what}”。"
plan_over_budget: "按现在的价格，刚加入的商品合计 {total}，比 {budget} 的预算多 {excess}。"
plan_people: "这是按 {people} 个人配的。"
plan_counts: "其中{items}。"
plan_count: "{title} {quantity} 件"
plan_help_if_empty: 如果可以提高预算，或者想看别的，告诉我就行。
plan_room_unknown: "{title}的商品信息没有写能容纳几个人，请先确认。"
plan_for_men: 我先按男款挑的，想要女款的话说“女款”就行。
plan_for_women: 我先按女款挑的，想要男款的话说“男款”就行。
plan_all_cheapest: 每一件都已经是最便宜的了，只能少买一件。
plan_little: 抱歉，本店适合这个用途的东西很少。
plan_nothing_sold: "抱歉，这一套在本店配不了：我们不卖{needs}。"
no_cheaper: 每一件都已经是最便宜的了。想再省一些，可以去掉一两件。
no_plan: 还没有方案。先告诉我用途和预算吧。
no_recipe: 我不确定店里哪些东西适合这个用途。能列一下您需要什么吗？我来按预算搭配。
already_cheapest: "这已经是合适的{need}里最便宜的了。可以把它去掉，或者把其他的换便宜些。"
not_in_plan: 方案里没有这件。
which_in_plan: 方案里有好几件都符合，请告诉我是第几件。
lack_not_sold: "本店不卖{either}，需要您另外准备。"
lack_sold_out: "目前没有足够库存的{either}。"
lack_ruled_out: "没有找到符合您要求的{either}。"
lack_over_budget: "预算放不下{priced}。"
lack_no_other: "没有其他合适的{either}了。"
lack_extras: "为了不超预算，没有放{priced}。"
lack_spare: "现在预算有富余，需要的话可以加上{any_priced}。"
lack_priced: "{need}（最低 {price}）"
lack_least_budget: "预算到 {total}，就能把店里有的必需品配齐。"
left_out_retired: "{title}已下架，所以没有加入。"
left_out_unknown: 方案里有一件商品已下架，所以没有加入。
left_out_sold_out: "{title}已售罄，所以没有加入。"
left_out_size: "{title}没有 {size} 码，所以没有加入。"
left_out_all_held: "{title}的库存已全部在您的购物车里，所以没有再加。"
left_out_avoided: "所以没有加入{title}。"
left_out_some: "{title}只剩 {count} 件可加，所以只加了这么多。"
edit_cheaper: "把方案里的第{position}个换成更便宜的"
edit_swap: "把方案里的第{position}个换一个"
edit_to_cart: 把方案加入购物车
edit_up: "把方案里的第{position}个上移"
edit_drop: "把方案里的第{position}个去掉"
