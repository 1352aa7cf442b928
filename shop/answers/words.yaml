# The small words of questions, in English and Chinese.

# These say nothing of a question's subject.
function: a, about, actually, all, also, am, an, and, any, anybody, anyone, anything, are, as, at,
  be, been, but, by, can, could, did, do, does, doesn't, doesnt, don't, dont, even, exactly, for,
  from, get, got, had, has, have, he, her, hey, hi, his, hmm, how, i, i'd, i'll, i'm, im, i've, if,
  in, is, isn't, it, it's, item, its, just, kind, know, me, might, much, my, of, oh, ok, okay, on,
  one, ones, or, please, product, quite, really, she, should, so, some, sort, tell, thank, thanks,
  that, the, their, them, then, there, these, they, thing, this, those, to, too, very, was, we,
  well, were, what, what's, whats, when, where, whether, which, who, why, will, with, won't,
  wondering, would, you, your, either, both, among, hello, ah, um, ooh, yeah, u, r, w, ur, pls,
  lol, tho, than, such, us, our, him, they're, that's, thats,
  吗, 呢, 吧, 啊, 呀, 嘛, 么, 哦, 嗯, 的, 了, 得, 着, 是, 不, 有, 没, 能, 会, 可以, 可, 要, 是不是, 有没有, 能不能,
  会不会, 可不可以, 是否, 能否, 没有, 不会, 不能, 这, 那, 这个, 那个, 这款, 那款, 这件, 这双, 这些, 它, 它们, 个, 款, 件,
  双, 我, 你, 您, 你们, 请问, 问, 一下, 想, 知道, 什么, 啥, 怎么, 怎么样, 怎样, 如何, 多少, 多, 几, 哪, 哪个, 哪些, 哪款, 还,
  也, 都, 就, 很, 太, 在, 和, 给, 大概, 到底, 的话, 起来, 东西, 里, 里面, 谢谢, 你好, 几个, 几款, 几件, 几双, 哪件, 哪双, 哪台,
  哪几个, 其中, 上面, 谁, 一个, 一款, 还有, 这两个, 这两款, 这俩, 俩, 两个, 两款, 这条, 这台, 这块, 咋

# These help to find a passage, but do not change what a yes would mean.
light: good, fine, alright, suitable, suit, suits, suited, use, used, made, come, comes, go, put,
  still, now, right, currently, sell, say, says, said, people, think, like, other, else, more, cool,
  great, nice, sorry, btw, again, though, listed, able, enough, inside,
  definitely, def, 适合, 合适, 适用, 用, 好, 行, 支持, 带, 具备, 功能, 做,
  现在, 目前, 卖, 说, 大家, 别的, 其他, 放, 进, 使用, 可选, 选, 买, 可用, 能用

# A question with only these needs the statement beside it.
vague: work, fit, problem, issue, matter, help, true, case, compatible, safe, 能用, 问题, 影响, 兼容, 穿

# What begins another question, after a comma or "and".
opens: is, are, does, do, can, could, will, would, has, how, what, what's, whats, which, where, when,
  why
joins: and, also, plus
# What joins two subjects of one question.
and: and, or, 和, 或者, 跟
# What makes a Chinese clause a question.
asks: 吗, 么, 呢, 是不是, 有没有, 能不能, 会不会, 可不可以, 是否, 多少, 多大, 多重, 多久, 多长, 啥, 如何, 哪, 几, 咋样, 多宽, 多高, 多厚

# With one of these, a yes or a no could be taken the wrong way.
no_verdict: what, what's, whats, how, why, when, where, or, not, no, never, without, isn't, isnt,
  aren't, doesn't, doesnt, don't, dont, won't, can't, cant, too, very, should, have to, has to,
  什么, 啥, 怎么, 怎样, 如何, 多少, 多久, 多大, 多重, 还是, 不, 没, 太, 很, 要
# With these, what a product is or has is no answer: "can I put glass in it?", "is it all wool?"
beyond_having: use, put, go, can, could, all, just, 用, 放, 能, 可以, 全
how_to: how do, how to, how can, how should, 怎么, 如何, 怎样
purpose: for, on, suit, suits, 适合, 合适, 适用, 能用, 可以用
# With a size or a colour, these ask whether it is on offer.
offered: come in, available in, it in, them in, this in, these in, have, got, 有
# These ask what there is to choose from, whatever the merchant calls it.
options: options, versions, variants, variations, choices, 规格, 款式, 型号, 版本, 选项
size: size, 尺码, 尺寸, 码数, 几码, 多少码, 什么码, 啥码, 哪些码, 多大码
# These ask for an option by what its values measure, and `asks_size` for any measure.
asks_size: size, how big, how large, how much is in, how much do i get, 多大, 大小, 尺寸, 规格, 大瓶, 小瓶,
  大包, 小包
asks_length: length, how long is, how long are, longer, shorter, diameter, 多长, 长度, 直径, 口径
asks_volume: volume, capacity, 容量, 净含量
asks_mass: weight, weigh, 重量, 多重, 净含量, 分量
asks_data: storage, capacity, 存储, 容量, 硬盘
# These add nothing to a question on an option: "what other sizes are still available?".
on_offer: available, offer, stock, left, different, only, choose, choice, carry, order, bigger, larger,
  smaller, longer, shorter, many, bottle, jar, tub, tube, bag, pack, dollar, 有货, 现货, 刀, 美元, 种, 几种,
  哪几种, 一瓶, 一罐, 一包, 一袋, 一盒, 都有, 还有别的, 只有
# With these, a list of the sizes is no answer.
advice: should, need, recommend, suit, 该, 适合, 合适, 推荐, 建议
is_a: is it a, is that a, is this a, it is a, are they, are these, 这是, 它是, 是不是
overview: tell me more, more about, tell me about, details, describe, more info, more information,
  介绍, 讲讲, 说说, 详细, 详情, 特点, 卖点, 了解

# Attributes whose values are what a product is for, and those whose values it is or has.
suits: skin type, hair type, activity, occasion, season, climate, surface, room, concern, use,
  suitable for, fits, brew method, 肤质, 适用肤质, 适用场景, 适用季节
describes: material, fabric, diet, connection, connectivity, ports, type, style, pattern, feature,
  features, scent, roast, finish, texture, 材质, 面料, 功能
# Endings of an attribute's name that let it follow "is".
adjective_endings: able, ible, proof, safe, free, resistant, less, ed, friendly
