script: "[\u3400-\u9fff]"
verb_may_come_last: true
photo_words: 照片, 图片, 图, 截图, 图里, 图中, 同款

# The roles are those of en.yaml. Simplified characters only: input is converted first.
words:
  # Sentences
  stop: 。
  and: 和, 跟, 与, 及, 以及, 还有, 并, 并且, 而且, 、, 同
  or: 或, 或者, 还是, 或是
  but: 但, 但是, 不过, 可是
  then: 然后, 接着, 顺便, 另外, 然后再
  because: 因为
  pause: 所以
  if: 如果, 要是, 假如, 假设, 若, 的话, 万一, 除非, 只要, 前提是, 倘若
  until: 等, 等到
  only_then: 再, 才
  maybe: 可能, 也许, 或许, 考虑, 犹豫, 以后, 改天, 明天, 下次, 回头, 等会, 等会儿, 待会, 待会儿,
    晚点, 稍后, 过几天, 本来, 差点, 纠结, 在想, 再说, 一会儿, 说要, 之前先, 打算以后, 心动, 先想想,
    想想, 再考虑, 先看看, 说不定, 过两天, 月底, 下个月, 下周, 错了, 手滑, 不小心, 没想好, 周末再,
    发工资, 明年, 到时候, 有空
  reported: 说, 叫我, 让我, 劝我, 催我, 建议我, 要我, 念叨, 听说, 据说, 忘了, 打算, 计划, 攒够,
    让你, 叫你
  past: 已经, 上个月, 上周, 上次, 昨天, 去年, 以前, 曾经, 前几天, 是不是, 那会儿, 当时, 之前买
  time_ending: 过, 前, 之前, 以前, 时, 的时候, 后, 以后, 之后
  completed: 了
  as_soon_as: 就
  elsewhere: 收藏, 收藏夹, 心愿单
  polite: 帮我, 帮忙, 麻烦, 请, 替我, 给我, 请你, 麻烦你
  please: 请, 麻烦, 谢谢
  asks_anywhere: 吗, 么, 嘛, 怎么, 怎样, 如何, 什么, 啥, 多少, 多少钱, 几, 哪, 哪个, 哪款, 哪些,
    哪一个, 哪一款, 哪件, 哪里, 在哪, 是不是, 是否, 能不能, 可不可以, 能否, 要不要, 该不该, 会不会,
    有没有, 怎么样, 为什么, 多久, 多重, 多大, 了没, 了没有, 好不好, 行不行, 咋, 咋样, 什么时候,
    有货吗, 贵不贵, 值不值得, 适不适合, 有木有, 有没, 有吗, 有啥, 有什么, 有哪些, 不啦, 对吧, 是吧,
    几时, 为啥, 到底, 谁
  question_particle: 吗, 么
  how: 怎么, 怎样, 如何, 咋, 在哪, 哪里
  can: 能, 可以, 能够, 可, 能不能, 可不可以, 能否
  which_one: 哪个, 哪款, 哪一个, 哪一款, 哪件, 哪种, 哪双, 哪台, 谁
  object_first: 把, 将
  of_modifier: 的

  # Verbs
  add: 加, 加入, 加到, 加进, 加上, 添加, 添加到, 加购, 放入, 放进, 放到, 丢进, 扔进, 装进, 添, 加车,
    塞进, 加一下, 加个, 放车里, 丢车里, 入购物车, 补, 追加, 多加
  put: 放, 丢, 扔
  take: 买, 购买, 来, 拿, 选, 就要, 就选, 入手, 拿下, 拍下, 要了, 订, 买下, 来个, 就它了, 就这个,
    就这款, 就它, 整, 搞, 带上, 捎上, 收了, 拍, 就定, 定了, 选定, 带走, 要它, 囤
  buy: 买, 购买, 下单, 买下, 付款
  want: 要, 想要, 想, 需要, 给我, 求, 想买, 要买, 打算买, 想入手, 需要买, 希望, 必须, 得是, 缺,
    想换, 想找, 想添, 得买, 得添, 得换, 需, 想弄, 想整, 缺个, 想搞, 想来, 想看, 想挑
  find: 推荐, 找, 看, 看看, 看下, 看一下, 搜, 搜索, 查, 查看, 查询, 查找, 找找, 有没有, 卖, 显示,
    列出, 瞧瞧, 逛逛, 来点, 来些, 打开, 挑, 展示, 安利, 有木有, 有没, 有无, 有吗, 有啥, 有什么,
    有哪些, 推, 推一下, 求推荐, 看一看, 找一下, 瞅瞅, 翻翻, 挑挑, 有卖, 浏览, 想看, 想找
  about: 介绍, 详情, 详细, 详细信息, 说说, 讲讲, 怎么样, 咋样, 参数, 了解
  remove: 删, 删除, 删掉, 删了, 删去, 去掉, 移除, 移出, 拿掉, 拿出, 拿出来, 拿出去, 拿走, 撤掉,
    扔掉, 减掉, 减去, 减, 去除, 踢掉, 清掉, 划掉, 撤了, 撤下, 丢掉, 退回, 移掉, 剔除, 去了, 拿下来,
    挪出, 删一下, 取出
  restore: 加回, 加回来, 加回去, 放回, 放回去, 放回来, 恢复, 撤销, 撤回, 重新加, 重新加入, 重新加上, 找回
  undo: 撤销, 撤回
  change: 改, 改成, 改为, 改到, 换, 换成, 换为, 修改, 更换, 更改, 调成, 调到, 调整, 调整为, 变成,
    设为, 增加到, 减到, 减少到, 替换, 替换成, 替换为, 改回, 换回, 换个, 换一个, 翻倍, 加倍
  into: 改成, 改为, 改到, 换成, 换为, 调成, 调到, 调整为, 变成, 设为, 增加到, 减到, 减少到, 替换成, 替换为, 成, 为, 改回, 换回,
    改, 换, 换个
  clear: 清空, 清除, 清一下, 清了
  keep: 留, 保留, 留下, 只留, 只保留, 留着
  checkout: 结算, 结账, 结帐, 下单, 买单, 付款, 支付, 提交订单, 去结算, 付钱, 生成订单, 确认订单,
    结一下账, 结个账, 结下账, 下个单, 下一下单, 买个单, 付个款, 付一下款, 结一下, 结了, 把账结了,
    把单下了, 去付款, 去支付, 交钱, 清算, 算钱, 算账, 下单吧, 确认下单, 确定下单
  compare: 对比, 比较, 比一比, 比比, 比一下, 区别, 差别, 差异, 不同, 相比, 比下, 不一样, 比对, 对照,
    比较一下, 放一起, 摆一起, 差在哪, 哪里不同, 有何不同
  rather: 比较
  versus: pk
  cancel: 取消, 退掉, 撤单, 退单, 退了, 撤销掉, 作废, 取消掉
  like: 喜欢, 中意, 看中, 看上, 爱
  dislike: 不喜欢, 讨厌, 不爱, 不太喜欢
  remember: 记住, 记得, 记一下, 记下, 记着
  forget: 忘掉, 忘记, 忘了, 不用管, 别管, 不管, 忽略
  speak: 说, 回答, 回复, 讲, 用, 切换
  wear: 穿, 我穿, 平时穿, 一般穿, 通常穿
  own_size: 我的尺码, 我的码数, 我的鞋码, 我穿, 平时穿, 一般穿, 通常穿

  # Denial and assent
  dont: 不, 不要, 别, 不用, 先不, 先别, 暂不, 暂时不, 不想, 没, 没有, 不必, 无需, 不需要, 不能, 勿, 不急, 不急着, 不着急, 不打算, 甭
  not: 不, 不要, 别, 不含, 不含有, 不带, 无, 没有, 没, 非, 除了, 不是, 不想要, 不想, 不能, 不能有,
    不能吃, 不吃, 排除, 避免, 避开, 不添加, 无添加, 不需要, 不用, 拒绝, 不要了, 不想要了, 不需要了,
    不买了, 不想买了, 除, 不考虑, 不加, 别推荐, 不看, 不能含, 别带, 别含, 别是, 不穿, 不喝, 不接受,
    受不了, 不能用, 忌, 不得, 不许, 不准, 要不含, 要不带, 要不加
  not_after: 不要, 除外, 不行, 就算了, 不考虑, 不需要, 不想要, 不喜欢, 不好看, 排除, 不用, 别, 别要,
    免谈, 免了, 受不了, 不能用, 不能吃, 不穿, 不用了, 不能要, 不能碰, 不碰, 不接受, 接受不了,
    不要了, 就免了, 拒绝, 不吃, 不喝, 不爱, 讨厌, 别推荐, 不看, 不合适, 不太行, 以外, 之外, 不能有,
    不能含, 不可以有, 不许有, 不能带
  except: 除了, 除
  allergic: 过敏, 不耐受, 不耐
  anymore: 不要了, 不想要了, 不需要了, 不买了, 不再, 不想买了
  yes: 是, 是的, 好, 好的, 好啊, 好吧, 对, 对的, 行, 可以, 确认, 确定, 没问题, 嗯, 嗯嗯, 同意,
    下单吧, 就这样, 没错, 要的, 批准, 当然, 确认订单, 好嘞, 好滴, 提交, 好勒, 可以的, 行吧, 行的,
    妥, 妥了, 没毛病, 冲, 就这么办, 确认下单, 确定下单, 好哒, 是滴, 对对, 准了
  beside_a_yes: 吧, 了, 啊, 呀, 哦, 哈, 啦, 呗, 嘞, 请, 麻烦, 帮我, 给我, 我, 就, 那就, 现在, 直接,
    马上, 一下
  confirm: 确认, 确定, 提交, 批准
  no: 不, 不了, 不用了, 不用, 不要, 否, 不行, 不是, 不对, 不要了, 不买了, 先不了
  retract: 算了, 等等, 等一下, 等下, 慢着, 再想想, 再看看, 不对, 说错了, 开玩笑, 就算了, 当我没说
  dont_mind: 随便, 都行, 都可以, 无所谓, 不限, 随意, 都好, 不介意, 没要求, 没有要求, 不重要, 也行,
    也可以, 不在乎, 不知道, 没关系, 不是问题, 不挑, 你看着办, 不设限, 不限制, 没有限制, 不用考虑,
    不要紧, 不管, 不拘, 都能接受, 能接受, 没所谓, 不差, 不看重, 也没关系, 也能接受, 放开
  retry: 重试, 再试, 再试一次, 再试试, 重来
  skip: 跳过, 略过
  need_not: 不一定要, 不一定, 不必是, 不用非得, 不需要是

  # Pointing
  position:
    1: 前者, 头一个, 首个
    2: 后者
    3: 中间那个
    -1: 最后, 最后一个, 最后一款, 最后一件, 最后那个, 最后那款, 最后一双, 最后一台, 最后一项, 最后一条, 最后一种
  leading: {1: "前, 头", -1: "后, 最后"}
  compared: 前者, 后者
  position_before: 第
  position_after: 号
  from_the_end: 倒数
  it: 它, 这, 那个, 这个, 这款, 那款, 这件, 那件, 这双, 那双, 这台, 那台, 这条, 那条, 刚才那个,
    刚刚那个, 刚加的, 刚才的, 同款, 同样的, 就它了, 就这个, 就这款, 就它, 那瓶, 这瓶, 那副, 那盒,
    那只, 那把, 那顶, 那盏, 这盏, 那支, 这支, 这盒, 这只, 这把, 这副, 这顶, 那本, 那张, 这张, 那套,
    这套, 那罐, 那包, 那块, 这块, 那部, 这部
  them: 它们, 这些, 那些, 这几个, 这几款, 他们
  both: 这两个, 那两个, 这两款, 那两款, 这俩, 两者, 这两件, 二者, 俩都, 那俩
  all: 全部, 所有, 全都, 全, 统统, 整个, 都, 通通, 一律, 全部都
  each: 各, 每个, 每样, 每款, 分别
  other: 另一个, 另一款, 另外一个, 其他, 其它, 别的, 其余, 剩下的, 另外那个
  similar: 类似, 相似, 差不多的, 像, 同类, 那种, 这种, 那样, 这样
  cart: 购物车, 车里, 购物篮, 购物袋, 加车
  in_cart: 购物车里, 购物车中, 购物车里面
  orders: 订单, 单子, 那单, 这单, 上一单, 买过, 购买记录, 快递, 撤单, 退单, 的单, 那一单, 我的单,
    那笔, 这笔, 下过的单, 刚下的单, 下的单, 买了什么, 买了啥, 历史订单
  total: 总共, 一共, 总价, 合计, 总额, 总计, 加起来, 加一起, 加在一起, 共计
  preferences: 偏好, 喜好, 关于我, 我的信息
  criteria: 条件, 筛选, 限制, 要求

  # Plans
  plan: 配齐, 备齐, 配一套, 搭一套, 搭配一套, 配一份, 配套装备, 全套装备, 装备清单, 购物方案, 一个方案, 做个方案, 一份清单,
    需要准备什么, 要准备什么, 需要带什么, 要带什么, 需要哪些装备, 需要什么装备, 规划, 配一整套,
    搭一整套, 配套齐, 配全, 买齐, 凑齐, 置办, 凑一单, 凑一套, 组一套, 列个清单, 列一份, 列个单子, 购物清单, 需要带哪些,
    要带哪些, 要准备哪些, 需要准备哪些, 要买哪些东西, 需要买些什么, 要带啥, 要准备啥, 配一身, 搭一身,
    想布置, 要布置, 帮我布置
  bundle:
    "": 套, 整套, 一整套, 全套, 流程, 装备, 组合
    gift: 礼盒, 礼包, 套装
    loose: 东西, 用品, 用具, 行头, 物资
  entire: 齐全, 完整, 入门, 新手
  the_plan: 方案, 这个方案, 我的方案, 整个方案
  owns: 我有, 已经有, 已有, 家里有, 有了, 自己有, 自带, 借, 现成, 买过了, 公司发, 公司配
  there_is: 有
  move: 移到, 挪到, 排到, 放到, 移, 挪, 排, 放
  way:
    up: 上移, 往前, 提前
    down: 下移, 往后
    1: 最前, 最前面, 最上面, 开头
    -1: 最后, 最后面, 最下面, 末尾
    before: 前面, 之前
    after: 后面, 之后

  # Counting
  numeral: 一, 二, 三, 四, 五, 六, 七, 八, 九, 两, 零
  scale: {10: 十, 100: 百, 1000: 千, 10000: 万}
  count: {2: 俩, 3: 仨, 6: 半打}
  counter:
    1: 个, 件, 款, 双, 条, 台, 只, 瓶, 盒, 份, 支, 套, 副, 部, 张, 把, 顶, 罐, 本, 辆, 对, 种, 项,
      盏, 根, 样, 包, 袋, 块, 片, 枚, 颗, 串, 组, 桶, 箱, 管, 筒, 座, 架, 盆, 束, 棵, 株, 柄, 杯, 床
    12: 打
  pack: 装, 个装, 只装, 支装, 片装, 包装, 件装, 瓶装
  people: 人, 个人
  quantity: 数量, 件数, 个数
  more: 再, 更多, 多, 还有吗, 还有别的, 还有其他, 还有没有, 下一页, 换一批, 继续, 还要, 增加, 多来, 再看看, 换一换
  another: 另, 再来, 增加
  fewer: 少, 减少, 少要, 少买
  double: 翻倍, 加倍
  only: 只, 只要, 只留, 只保留, 仅, 就够了, 就行, 就好, 只需要, 就够
  also: 也, 还, 也要, 也行, 也可以, 还要
  instead: 还是, 改要, 改买
  instead_of: 而不是, 代替
  actually: 其实, 那就, 说错了, 不好意思, 应该是
  now: 现在, 马上, 立即, 立刻, 直接

  # Figures
  currency: 元, 块, 块钱, 美元, 美金, 刀, 人民币, 欧元, 英镑, 比索, 日元, 元钱, 镑
  stars: 星, 分, 颗星, 星级
  bound:
    max: 低于, 小于, 少于, 不到, 最多, 至多, 最高, 上限, 顶多, 控制在, 不足, 撑死, 便宜过
    min: 超过, 高于, 大于, 多于, 至少, 最少, 起码, 最低, 超, 超出, 下限, 贵过, 贵于
    around: 大概, 大约, 约, 差不多, 接近
  bound_after:
    max: 以内, 以下, 之内, 内, 之下, 封顶, 及以下, 以里
    min: 以上, 之上, 起, 往上, 及以上, 起步, 开外
    around: 左右, 上下, 附近, 前后
    some_more: 多, 出头, 来
  between: 介于
  figure: 岁, 年, 个月, 型号, 代, 度
  through: 到, 至
  facet:
    price: 预算, 价格, 价位, 价钱, 售价, 单价, 花, 价, 钱
    rating: 评分, 好评率
    brand: 品牌, 牌子, 牌
    size: 尺码, 尺寸, 码数, 号码, 大小, 鞋码, 码, 我的尺码, 我的码数, 我的鞋码
    color: 颜色, 色, 配色
  size_after: 码, 号
  measured:
    weight: 多重, 更轻, 重
    battery life: 能用多久, 多久
  sort:
    price_asc: 最便宜, 价格最低, 最低价, 从低到高, 最实惠, 最划算, 按价格, 由低到高, 便宜的排前面,
      便宜的在前, 升序, 价格升序
    price_desc: 最贵, 价格最高, 从高到低, 最高端, 由高到低, 贵的排前面, 贵的在前, 降序, 价格降序
    rating: 评分最高, 评价最好, 口碑最好, 好评最多, 按评分, 评价最高
    popularity: 最受欢迎, 最畅销, 销量最高, 最热门, 卖得最好, 热门, 畅销, 爆款, 最火, 按销量, 销量最好, 热销
  most:
    "": 最长, 最久, 最多, 最高, 最强
    weight: 最重
    battery life: 最耐用, 最持久
    capacity/screen/volume: 最大
  least:
    "": 最短, 最少, 最低
    weight: 最轻
    capacity/screen/volume: 最小
  comparative:
    price_asc: 更便宜, 便宜点, 便宜一点, 便宜些, 便宜一些, 太贵, 再便宜, 有点贵, 便宜点儿, 更实惠, 好贵, 比较便宜, 较便宜,
      更省钱, 省钱点, 省点钱, 偏贵, 小贵
    price_desc: 更贵, 贵一点, 贵点, 贵一些, 更高端, 高端一点, 高端点, 太便宜, 比较贵, 较贵
    rating: 评分更高
  too_dear: 太贵, 有点贵, 好贵
  sort_hint:
    price_asc: 便宜, 实惠, 平价, 不贵, 不要太贵, 别太贵, 划算, 性价比高, 低价
    price_desc: 贵, 高端, 高档
  well_rated: 好评, 口碑好, 评价好, 评分高, 高分, 高评分
  size:
    XS: 加小码, 特小号
    S: 小码, 小号
    M: 中码, 中号
    L: 大码, 大号
    XL: 加大码, 加大号, 加大, 特大号

  # Subjects
  anything: 东西, 商品, 产品, 礼物, 礼品, 物品, 用品, 好物, 装备, 点什么, 点啥, 些什么
  whole_shop: 店里, 全店, 商品, 东西, 全场, 本店, 你们店
  start_over: 重新开始, 重新搜, 重来, 从头开始, 重新找
  occasion:
    gift: 礼物, 礼品, 送, 送给, 送人, 生日, 送礼
    beginner: 新手, 入门, 初学者, 初学, 刚开始, 小白
  recipient:
    women: 老婆, 妻子, 女朋友, 女友, 妈妈, 母亲, 妈, 姐姐, 妹妹, 奶奶, 闺蜜, 媳妇
    men: 老公, 丈夫, 男朋友, 男友, 爸爸, 父亲, 爸, 哥哥, 弟弟, 爷爷
    women kids: 女儿
    men kids: 儿子
  someone_else: 他, 她, 朋友, 同事
  topic:
    price: 多少钱, 价格, 价钱, 什么价, 贵不贵, 售价
    stock: 有货, 库存, 现货, 有货吗, 还剩, 剩, 缺货
    reviews: 评价, 评论, 口碑, 评分, 好不好, 好用
    complaints: 差评, 缺点, 吐槽, 毛病, 不足之处, 槽点
    size: 尺码, 码数, 码
    color: 颜色, 配色
  language: {en: "英文, 英语", zh: "中文, 汉语, 普通话"}
  praise: 好, 不错, 更好, 最好, 比较好, 合适, 更合适, 最合适, 值得, 值得买, 好看, 挺好看, 很好看, 真好看, 蛮好看,
    挺好, 很好, 棒, 更值, 更适合, 最适合, 更划算
  remark:
    greeting: 你好, 您好, 嗨, 哈喽, 在吗, 早上好, 下午好, 晚上好, 喂
    thanks: 谢谢, 多谢, 感谢, 谢了, 谢谢你, 辛苦了
    goodbye: 再见, 拜拜, 没别的了, 就这些
    policy: 退货, 退款, 退换, 退换货, 换货, 运费, 包邮, 发货, 配送, 物流, 到货, 发票, 支付方式, 付款方式, 售后, 政策, 能退

  # Small words
  a: 来个, 一些, 些, 某
  any: 任何, 任意, 什么, 啥
  my: 我的
  is: 是, 在, 为, 看起来, 看着
  to: 到, 降到, 提到, 提高到, 涨到, 降至, 升到, 放宽到, 加到, 调到, 改成, 改为, 改到, 降低到, 增加到, 减到
  for: 适合, 适用, 适用于, 用于, 用来, 给, 对, 适不适合
  suits: 适合, 用来, 用于, 适用于
  with: 带, 含, 含有, 有, 带有, 包含, 支持
  from: 从
  than: 比
  too: 太, 很, 非常, 特别
  filler: 我, 你, 您, 我们, 你们, 咱, 他, 她, 了, 吧, 呢, 啊, 呀, 哦, 噢, 哈, 啦, 呗, 嘞, 哟, 咯,
    一下, 下, 一点, 点, 点儿, 有点, 就, 先, 那, 那么, 请, 请问, 帮我, 帮忙, 麻烦, 替我, 给我, 一起,
    里, 里面, 中, 上, 去, 进, 掉, 出, 更, 最, 挺, 蛮, 比较, 十分, 千万, 真, 真的, 用, 用的, 使用,
    款式, 类型, 之间, 之类, 左边, 目前, 最近, 今天, 暂时, 刚才, 刚刚, 之前, 前面, 上面, 已经, 平时,
    一般, 通常, 准备, 打算, 觉得, 感觉, 知道, 想问, 问一下, 朋友, 自己, 同事, 一直, 还是, 最好,
    尽量, 稍微, 排序, 排, 按, 外, 皮肤, 肌肤, 做, 制, 式, 型, 新, 着, 得, 地, 过, 会, 时, 时候,
    的时候, 亲, 老板, 店, 家, 一定, 也, 还, 赶紧, 快, 别忘了, 当中, 其中, 嗯, 好的, 然后呢, 具体,
    几个, 几款, 一共有, 这边, 这里, 方面, 效果, 功能, 质量, 专用, 戴, 喝, 吃, 倒是, 倒, 总, 啥的,
    什么的, 手头, 家里, 你家, 你们家, 这儿, 那儿, 往, 嘿, 哎, 唉, 诶, 额, 呃, 噻, 咧, 喽, 哇, 反正,
    其实, 确实, 干脆, 索性, 只好, 赶快, 顺手, 又, 才, 挺想, 家的, 重新, 讲价, 一点都, 一点也, 绝对,
    试试, 试一下, 尝尝, 儿, 搜出来的, 搜到的, 推荐的, 这次, 这回, 要不, 要不然

claims:
  deed: 购物车, 购物袋, 加购, 下单, 订单, 订购, 订好, 预订, 预留, 留好, 结算, 结账, 付款, 支付, 扣款, 已购买, 买好,
    买下, 拍下, 已, 我们, 帮您, 帮你, 给您, 给你, 搞定, 账户, 款项, 扣除, 地址, 交易
  general_deed: 地址, 订单, 下单, 付款, 支付, 我们
  discount: 折扣, 打折, 折后, 一折, 二折, 三折, 四折, 五折, 六折, 七折, 八折, 九折, 半价, 优惠, 促销, 特价, 特惠, 降价,
    直降, 立减, 满减, 券, 返现, 秒杀, 清仓, 原价, 限时, 免费, 赠, 白送, 买一送, 不要钱, 活动价, 会员, 到手价, 涨价, 积分, 红包,
    做活动, 搞活动, 有活动, 活动期间, 比平时, 比平常, 比以前便宜
  stock: 库存, 有货, 没货, 无货, 缺货, 现货, 断货, 补货, 货源, 售罄, 售完, 卖完, 卖光, 剩, 抢购, 紧张, 最后一, 预售, 停产
  policy: 退货, 退款, 退换, 换货, 包退, 可退, 能退, 可以退, 包换, 无理由, 保修, 质保, 保价, 售后, 包邮, 邮费, 运费, 发货,
    配送, 送达, 送到, 到货, 快递, 次日达, 政策, 试用期, 分期, 含税, 发票, 密码, 只换不修, 以换代修, 包修, 三包, 联保
  assurance: 安全, 放心, 无害, 无毒, 过敏, 孕妇, 孕期, 医生, 皮肤科, 临床, 治疗, 治愈, 认证
  harmless: 满分5分, 满分五分, 5分制, 十分, 百搭, 万一, 千万, 一点, 一些, 一般, 一样, 一直, 一定, 唯一, 不错, 不过, 不仅, 比较, 性价比, 差价, 价差, 和价格, 这个价位, 省力, 省心, 省时, 省电, 而已
  joint: 但, 但是, 而, 然而, 所以, 因为, 虽然
  and: 和, 与, 或, 且, 并且, 、
  than: 比, 比起, 相比, 相较于, 胜过, 优于
  if: 如果, 要是, 若, 假如, 的话, 是否
  denial: 不, 没, 没有, 无, 非, 不是, 不含, 不带, 不支持, 不具备, 未, 缺少, 并不, 不如
  it: 它, 这款, 该款, 这个, 这件, 此款
  every: 两款, 两者, 二者, 它们, 这几款, 都
  other: 另一款, 另一个, 其他, 其余
  first: 第一个, 第一款, 前者
  second: 第二个, 第二款, 后者
  third: 第三个, 第三款
  fourth: 第四个, 第四款
  currency: 元, 块, 块钱, 美元, 美金, 刀, 人民币, 欧元, 英镑, 比索, 日元
  cost: 价格, 售价, 价, 钱, 只要, 只需, 仅需, 仅售, 卖, 花, 省
  budget: 预算
  cheaper: 便宜, 更便宜, 最便宜, 更实惠, 最实惠, 价格更低, 价格最低, 价格较低, 省, 节省, 少花
  dearer: 贵, 更贵, 最贵, 较贵, 价格更高, 价格最高, 价格较高, 多花
  favour: 推荐, 建议, 首选, 选, 选择, 买, 入手, 更好, 最好, 胜出, 更胜一筹, 更值得, 最适合您, 最适合你
  reviewer: 评价, 评论, 买家, 用户, 顾客, 好评, 差评, 评分

terms:
  joint: ['[,;!?。]|然后|并且|顺便|再(?=结|下单|用|把)']
  end: ['[吧了啊呀吗]*(?= ?(?:$|<joint>))']
  hedge: ['别|不要|不用|不想|怎么|如何|如果|为什么|哪里|没有|你们']
  the: ['(?:一下)?(?:这个|那个|这张|那张|我的)?']
  coupon: ['优惠码|优惠券码?|优惠卷|折扣码|折扣券|促销码|兑换码|代金券|券码']
  use: ['使用|用上|用|输入|加上|添加|兑换|试试']
  use_coupon:
    - '(?:<use><the>)?<coupon>(?:是|为|换成|改成|改为|用)?[:,]? ?<code>'
    - '<use> ?<code> ?<the>的?<coupon>'
    - '<coupon>(?:是|为)?:? ?<word><end>'
  drop: ['去掉|取消|删除|删掉|删了|移除|撤销|不使用|不要用|不想用|不用|别用|不要']
  drop_coupon: ['<drop><the><coupon>', '把?<the><coupon> ?(?:[A-Za-z0-9_-]+ ?)?(?:先|给我|我)?<drop>']
  drop_address: ['^请?(?:(?:删除|删掉|清除|忘掉)<the>.{0,2}地址|把<the>.{0,2}地址(?:删除|删掉|删了|清除))<end>']
  half: ['(?<=\d)[码号]?半']
  name_label: ['(?:收件人|收货人|姓名):']
  contact_label: ['(?:联系)?(?:电话|手机号?码?|邮箱):']
  address_label: ['(?:收货|详细)?地址:']
  plain_address: ['^(?:.{2,4},? ?\d{11},? ?)?.{2,3}[省市区县]']
  whole_address: ['[省市区县].{2,30}[\d一二三四五六七八九十a-z] ?[号栋幢室楼组]']

replies:
  sentence_gap: ""
  list_gap: 、
  last_gap: 和
  or_gap: 或
  item: "{title}（{options}）"
  line: "{item} × {quantity}"
  fact: "{name}：{value}。"
  quotation: "“{text}”"
  from_price: "{price} 起"
  no_price_yet: 暂无价格

  # Criteria
  under: "{price} 以内"
  over: "{price} 以上"
  between: "{low} 至 {high}"
  without: "不要{what}"
  size: "{size} 码"
  rated: "评分 {stars} 以上"
  in_stock: 有货
  rejected: 排除您不要的商品

  # Searching
  found: "按“{what}”为您找到这些。"
  found_any: 为您找到这些。
  found_by_photo: 这些和您的照片最像。
  found_by_photo_and: "这些和您的照片最像：{what}。"
  nothing_alike: 店里没有和您的照片很像的商品，这些是最接近的。
  no_pictures: 符合条件的商品还没有可供比对的图片。
  may_help: "这些可能帮得上忙：{what}。"
  closest_to_need: 这些最接近您的描述。
  found_no: "店里没有找到{what}。"
  nothing_helps: 本店恐怕没有能帮上忙的商品。
  ask_need: 我不太确定什么最合适，您想看看哪一类？
  found_more: 再看看这些。
  no_more: 符合条件的就这些了。
  unmet: "无法确认这些是否符合“{what}”，但它们最接近。"
  partly_met: "其中有些没有提到“{what}”。"
  unlisted: "没有找到标为“{what}”的商品，这些是最接近的。"
  unapplied: "商品信息里没有说明，所以没能按“{what}”筛选。"
  remembered: "已按您之前告诉我的筛选：{what}。"
  refine: "还可以按{what}缩小范围。"
  not_sold: "本店不卖{what}。"
  we_sell: "本店有{what}。"
  shop_empty: 本店还没有上架商品。
  blocked: "在“{rest}”中，没有符合“{blocker}”的。"
  everything: 全部商品
  sold_out_all: "本店有“{rest}”，但符合条件的都已售罄。"
  cheapest_is: "最便宜的是 {price}。"
  priciest_is: "最贵的是 {price}。"
  offer_without: "去掉这个条件有 {count} 件，要看看吗？"
  offer_instead: "另有 {count} 件可以考虑，要看看吗？"
  ask_kind: 您想买哪一类商品？
  ask_narrower: 具体想要哪一种？
  ask_brand: 有想要的品牌吗？
  dont_mind: 都可以

  # Pointing at products
  which_product: 您指的是哪一件？
  which_option: "{title}要哪个{name}？"
  nothing_shown: 还没有给您看过商品，先告诉我想找什么吧。
  no_such_position: "列表里只有 {count} 件，没有第 {position} 件。"
  no_such_item: 没有找到这件商品，所以没有做任何改动。
  unknown_in_view: 我在商品目录里没找到这个页面上的商品，它叫什么名字？
  retired: "{title}已下架。"
  which_options: "请选择{what}。"
  option_of: "{title}的{name}"
  choose_first: 选好后我就为您结算。不想要的话，说“算了”就行。
  not_in_option: "{title}没有{wanted}，可选的有{available}。"
  no_such_option: "{title}没有{wanted}可选。"

  # Writes that a model proposed
  propose_edits: "要{what}吗？"
  propose_add: "把 {line} 加入购物车"
  propose_remove: "把 {line} 移出购物车"
  propose_change: "把购物车里的数量改为 {line}"
  propose_remember: "要我记住这一点吗：{what}？"
  propose_checkout: 现在要结算吗？
  option_yes: 好的
  option_no: 不用

  # Questions about a product
  price_is: "{title}：{price}。"
  stock_is: "{item}还有 {stock} 件。"
  available: "{item}有货。"
  sold_out: "{item}已售罄。"
  comes_in: "{title}有货的是{available}。"
  document_says: "《{title}》中写着：{text}"
  source_is: "来源：{titles}。"
  documents_silent: 这个我不知道，店家提供的资料里没有答案，请向店家咨询。
  ask_the_shop: 更多情况请向店家咨询。
  delivery_costs: "每单运费 {amount}。"
  delivery_costs_below: "每单运费 {amount}，商品满 {minimum} 免运费。"
  delivery_free: 配送免运费。
  tax_added: "结算时另加 {percent}% 的税。"
  tax_included: "价格已含 {percent}% 的税。"
  tax_none: 结算时不另加税。
  listing_says: "{title}的商品信息写着：{text}"
  listing_silent: "{title}的商品信息里没有提到。"
  no_reviews: "{title}还没有评价。"
  reviews_are: "{title}有 {count} 条评价，平均 {rating} 分（满分 5 分）。"
  a_review_says: "有一条评价说：{text}"
  reviews_mention: "{count} 条评价中有 {some} 条提到：{text}"
  reviews_unrated: "{title}有 {count} 条评价，都没有打分。其中一条说：{text}"
  reviews_differ: "{count} 条评价中有 {some} 条提到，其中 {poor} 条不高于 2 分。低分的一条说：{other}其余的一条说：{text}"
  complaints_are: "{title}的 {count} 条评价中有 {some} 条不高于 2 分：{text}"
  no_complaints: "{title}的 {count} 条评价中没有不高于 2 分的。"
  liked: "记下了，您喜欢{title}。想要的话，说“加入购物车”就行。"

  # What the shopper must avoid
  allergy_warning: "过敏提醒（{avoided}）：{item}的商品信息里提到了{mention}。"
  exclusion_warning: "您说过不要{avoided}，而{item}的商品信息里提到了{mention}。"
  not_recommended: "所以我不推荐{titles}。"
  add_anyway: "仍要把{titles}加入购物车吗？"
  check_your_cart: 请检查一下购物车。
  noted: "记下了，您喜欢{title}。"

  # Comparing and deciding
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

  # Plans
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

  # In place of a model's sentence
  only_these: "我能介绍的只有{titles}。"
  only_when_asked: 只有您开口，我才会改动购物车或下单。
  check_the_label: 我无法为商品的安全性作保证，请以标签为准。
  leaning: "综合来看，我会选{title}。"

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

  # Cart
  added: "已加入 {line}。"
  removed: "已移除 {line}。"
  now_holds: "现在是 {line}。"
  cart_total: "购物车合计 {total}。"
  cart_holds: "购物车里有 {lines}，合计 {total}。"
  cart_same: 购物车没有变化。
  line_retired: "{item}已下架，未计入合计，移除后才能结算。"
  line_sold_out: "{item}已售罄，移除后才能结算。"
  line_short: "{item}库存只有 {stock} 件，减少数量后才能结算。"
  nothing_to_restore: 没有可以放回的商品。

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

  # Preferences
  preference_size: "穿 {value} 码"
  preference_allergy: "对{value}过敏"
  preference_language: "用{value}回复"
  remembers: "我会记住：{what}。说“忘掉我的偏好”即可清除。"
  remembers_nothing: 我没有记住任何关于您的信息。

  # Remarks
  greeting: 您好！想找什么，告诉我就行。
  thanks: 不客气。
  goodbye: 再见！购物车已为您保存。
  help: 我可以找商品、做对比、回答商品问题、管理购物车和下单。告诉我您的需求和预算吧。
  how_to_order: 说“结算”即可。我会先给您看总价，您确认后才下单。
  how_to_cancel: 说“取消订单”即可。我会先告诉您是哪一笔，您确认后才取消。
  policy: 我没有本店配送、退换货或付款方面的信息，请向店家咨询。
  haggling: 我不能改价或打折，以标价为准。
  person: "人工客服的联系方式：{contact}"
  no_person: 我是自动助手，店家没有留下人工客服的联系方式。
  recap: "到目前为止：{what}。"
  unchanged: 我没有做任何改动，需要时告诉我。
  not_ordering: 没有下单。准备好了说“结算”就行。
  nothing_pending: 目前没有等待您确认的事项。接下来想做什么？
  unclear: 我没听明白。告诉我您想买什么，或者说“帮助”。
  chitchat: 好的，有需要随时叫我。
  off_topic: 这个我帮不上忙，我只了解本店。想找点什么吗？
  complaint: 很抱歉给您带来不便。
  privacy: 我不能在聊天里删除或导出您的数据。您可以在账户菜单里下载或删除。
  propose_forget: "要我忘掉您说过的关于{what}的内容吗？"

  # When a message could mean two things
  which_reading: 我不太确定您的意思。哪个更接近？
  meant_search: 找商品
  meant_ask: 了解这件商品
  meant_rate: 只是觉得不错
  meant_compare: 比较一下
  meant_decide: 帮我选
  meant_consult: 咨询店铺
  meant_edit_cart: 修改购物车
  meant_view_cart: 查看购物车
  meant_make_plan: 配一整套
  meant_edit_plan: 修改方案
  meant_amend: 优惠码或地址
  meant_check_out: 去结算
  meant_list_orders: 查看订单
  meant_cancel_order: 取消订单
  meant_remember: 我保存的偏好
  meant_chat: 别的事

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
