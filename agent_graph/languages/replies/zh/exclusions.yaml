# What the shopper must avoid
allergy_warning: "过敏提醒（{avoided}）：{item}的商品信息里提到了{mention}。"
exclusion_warning: "您说过不要{avoided}，而{item}的商品信息里提到了{mention}。"
not_recommended: "所以我不推荐{titles}。"
add_anyway: "仍要把{titles}加入购物车吗？"
check_your_cart: 请检查一下购物车。
noted: "记下了，您喜欢{title}。"

# Preferences
preference_size: "穿 {value} 码"
preference_allergy: "对{value}过敏"
preference_language: "用{value}回复"
remembers: "我会记住：{what}。说“忘掉我的偏好”即可清除。"
remembers_nothing: 我没有记住任何关于您的信息。
