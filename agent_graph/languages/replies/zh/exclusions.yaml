# What the shopper must avoid
allergy_warning: "过敏提醒（{avoided}）：{cause}。"
exclusion_warning: "您说过不要{avoided}，而{cause}。"
cause_contains: "{item}的商品信息里提到了{mention}"
cause_may_contain: "{item}的商品信息说可能含有{mention}"
cause_doubtful: "{item}含有{mention}，无法排除"
cause_unknown: "{item}没有成分表，我无法核对"
not_recommended: "所以我不推荐{titles}。"
add_anyway: "仍要把{titles}加入购物车吗？"
check_your_cart: 请检查一下购物车。
noted: "记下了，您喜欢{title}。"

# What a search left out
left_out_unlisted: "另有 {count} 款没有成分表，无法核对，所以没有列出。"
goes_by_claims: "这些商品没有成分表可以核对，不含{what}只是商家的说法。"
name_the_allergen: 这些商品我还没有按过敏原核对。请告诉我要避开什么，我来帮您筛掉。
materials_unlisted: "这些商品的信息里没有提到{what}，但材质未必写全。"
has_its_kin: "{titles}含有其他{kin}，请留意是否混有微量{what}。"
all_conflict: "这类商品里，没有我能确认不含{what}的。"
all_unlisted: "这类商品都没有成分表，我无法确认是否含有{what}。"

# Questions on ingredients
yes_it_has: 有。
no_it_lacks: 没有。
yes_it_is_free: 是的。
no_it_is_not_free: 不是。
not_for_you: 不适合您。
label_contains: "{title}的商品信息里写有{text}。"
label_may_contain: "请注意，{title}的商品信息写着{text}。"
label_doubtful: "无法确定：{title}含有{text}，也没有标明不含{what}。"
label_absent: "{title}的成分里没有{what}。"
label_claimed: "{title}的商品信息写着{text}，但没有成分表可以核对。"
label_unknown: "{title}没有成分表，我无法确定是否含有{what}。"
label_missing: "{title}没有成分表，我无法确定。"
label_faq: "对于{question}这个问题，店家的回答是{text}。"
label_also_says: "商品信息写着{text}。"
label_lists: "它的成分是{text}。"
lists_lack: "{titles}的成分里没有{what}。"
tell_me_what_to_avoid: "请告诉我您需要避开什么，我来帮您核对{title}。"
silent_on_pregnancy: "{title}的商品信息没有提到孕期或哺乳期。"
check_the_pack: 我只能依据商品信息，请再核对一下包装；拿不准时请咨询医生或药师。
ask_about_illness: 有相关病情时是否适合，我无法判断，请咨询医生或药师。
ask_about_pregnancy: 孕期或哺乳期是否适用，我无法判断，请咨询医生或药师。

# Preferences
preference_diet: "不要{value}"
no_longer_avoided: "好的，以后不再帮您避开{what}。"
preference_size: "穿 {value} 码"
preference_allergy: "对{value}过敏"
preference_language: "用{value}回复"
remembers: "我会记住：{what}。说“忘掉我的偏好”即可清除。"
remembers_nothing: 我没有记住任何关于您的信息。
