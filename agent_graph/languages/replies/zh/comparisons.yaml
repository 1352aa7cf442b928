compared: "这是{titles}的对比。"
cheapest_of: "{title}最便宜，{price}。"
compared_first: "一次最多对比 {limit} 件，这里是前 {limit} 件。"
need_two: 请告诉我至少两件要对比的商品，比如“第一个和第三个”。
decided: "我会选{title}。{why}"
why_fits: "它符合“{what}”。"
why_liked: 您说过喜欢它。
why_rated: "它有 {count} 条评价，平均 {rating} 分。"
why_cheapest: "它最便宜，{price}。"
why_ranked: 它最贴近您的搜索。
close_call: "它和{title}相差不大。"
not_for_budget: "预算很紧的话不适合：{title}只要 {price}。"
not_for_critics: "介意这一点的话不适合（{count} 条评价中有 {some} 条差评）：{text}"
not_for_ratings: "最看重评分的话不适合：{title}有 {rating} 分。"
not_for_unproven: 它还没有评价，看重口碑的话不适合。
not_for_nobody: 从商品信息和评价里看不出它不适合哪些人。
