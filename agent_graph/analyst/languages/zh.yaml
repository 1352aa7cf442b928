# See en.yaml.
words:
  metric:
    revenue: 销售额, 营收, 收入, 营业额, 销售收入, 营业收入, 成交额, 流水, 销售金额, 多少钱, 销售, 订单金额, 订单总额, 销售总额, 业绩
    orders: 订单数, 订单, 订单量, 单量, 订单数量, 多少单, 几单, 下单
    order_value: 客单价, 平均订单金额, 平均订单价值, 订单均价, 平均每单, 单均, 订单价值, 平均每单多少钱
    units: 销量, 销售量, 件数, 销售数量, 多少件, 几件
    units_per_order: 每单件数, 连带率, 平均每单件数, 平均每单几件
    average_price: 平均售价, 均价, 平均单价, 件单价, 平均价格
    discounts: 优惠金额, 折扣金额, 优惠, 折扣
    delivery_charges: 运费, 运费收入, 配送费
    tax: 税额, 税, 税费
    new_customers: 新客户数, 新客户, 新客, 新顾客, 新用户, 新买家
    all_orders: 接单数
    cancelled_orders: 取消订单数, 取消订单, 取消的订单, 取消
    expired_orders: 过期订单数, 过期, 超时
    cancellation_rate: 取消率
    stock: 库存, 库存量, 存货
    searches: 搜索次数, 搜索量, 搜索
    failed_searches: 无结果搜索次数, 无结果, 没有结果, 没结果, 零结果, 搜索失败
    failed_search_rate: 搜索无结果率, 无结果率, 搜索失败率, 零结果率
  hint:
    units: 卖, 卖出, 售出, 买
  dimension:
    category: 品类, 类别, 分类, 类目, 大类, 商品类别, 产品类别, 商品分类
    subcategory: 子品类, 子类, 子类别, 子分类, 小类, 细分品类, 二级类目
    brand: 品牌, 牌子
    product: 商品, 产品, 单品
    customer_type: 客户类型, 新老客户, 新老客, 新老顾客
    status: 状态
    weekday: 星期几, 周几
    query: 搜索词, 关键词, 词
  grain:
    day: 天, 日, 每天, 每日
    week: 周, 星期
    month: 月, 月度, 月份
    quarter: 季度, 季
    year: 年, 年度
  order:
    most: 最高, 最多, 最大, 前, 排名前
    least: 最低, 最少, 最小, 倒数, 垫底
  merit:
    best: 最好
    worst: 最差
  degree:
    most: 高, 多, 好
    least: 低, 少, 差
  customer_type:
    returning: 老客户, 老客, 回头客, 老顾客
  status:
    shipped: 已发货
    delivered: 已送达, 已签收
  share: 占比, 占, 比例, 比重, 份额, 百分比, 百分之
  versus: 比, 对比, 比较, 相比, 低于, 高于, 不如, 差异, 更
  year_before: 同比, 去年同期, 上年同期
  all_time: 全部时间, 有史以来, 累计
  vague: 最近, 近期, 近来, 这段时间, 前段时间, 前阵子, 之前, 旺季, 淡季, 假期, 春天, 夏天, 秋天, 冬天
  without: 不含, 不包括, 除了, 排除, 不算, 去掉, 除
  without_after: 以外, 之外, 除外
  joiner: 和, 与, 及, 跟, 以及, 还有, 或
  count: 多少, 几, 多少种, 多少款, 多少位
  pointer: 按, 按照, 每, 各, 各个, 逐, 哪, 哪些, 哪个, 哪几个, 哪款
  someone: 大家, 顾客, 客户, 用户, 买家, 人, 店, 店铺
  again: 呢, 换成, 改成, 同样, 其中
  opener: 那, 那么, 再
  only: 只看, 只, 仅
  pronoun: 这个, 它
  go_on: 仍然回答, 好的, 可以, 继续, 是的
  unknown: 客户数, 顾客数, 用户数, 商品数, 品牌数, 每单, 最大的订单, 最大订单, 最高的订单, 到期
  write: 删除, 删掉, 清空, 修改
  filler: >-
    的, 了, 是, 有, 在, 个, 什么, 啥, 这么, 我, 我们,
    请, 帮, 给, 看, 看看, 一下, 查, 查询, 显示, 列出, 统计, 分析, 分, 拆, 拆分, 分别, 总, 总共, 一共, 共, 合计, 全部, 所有,
    数, 数量, 情况, 怎么样, 如何, 吗, 啊, 吧, 都, 但, 但是, 却, 被, 得, 想, 知道, 告诉, 请问, 剩, 还剩, 表现, 咋样, 从, 到, 里, 中, 内,
    名, 款, 次, 笔, 排名, 排行, 排行榜, 图, 画, 东西, 搜, 还, 会, 来, 新增, 目前, 现在, 期间, 全年

dates:
  patterns:
    - YEAR第?(?P<quarter>[1-4])季度?
    - YEARq(?P<quarter>[1-4])
    - YEAR(?P<half>[上下])半年
    - YEAR(?P<month>\d\d?) ?月份?(?:(?P<day>\d\d?)[日号])?
    - YEAR(?P<month>\d\d?)(?=[-到至~]\d\d?月)
    - (?:最近|过去|近)(?P<grain>(?P<count>半年))
    - (?:最近|过去|近) ?(?P<count>\d{1,4}) ?个?(?P<grain>天|日|周|星期|月|季度|年)
    - (?P<offset>上上|本|这|当|上)1?个?(?P<grain>周|星期|月|季度)
    - (?P<offset>今|本|去|昨|前)(?P<grain>年|天|日)(?!同期)
    - (?P<year>\d{4}) ?年
  parts:
    YEAR: (?:(?P<year>\d{4}|今|去|前) ?年?的? ?)?
  values:
    count: {半年: 6}
    half: {上: 1, 下: 2}
    year: {今: 0, 去: -1, 前: -2}
    offset: {本: 0, 这: 0, 当: 0, 今: 0, 上: -1, 去: -1, 昨: -1, 上上: -2, 前: -2}
    grain: {天: day, 日: day, 周: week, 星期: week, 月: month, 季度: quarter, 年: year, 半年: month}
  range: '@ *[到至~] *@'
  since: '@ *(?:以来|至今|到现在|起)'

replies:
  comma: ，
  all_time: 全部时间
  now: 当前
  before: 前期
  after: 后期
  change: 变化
  share_of_change: 占总变化（%）
  share_of_whole: 占比（%）
  rest: （其余）
  only: "{name} {values}"
  without: 不含{values}
  which_metric: 您想看哪个指标？
  which_period: 您指的是哪段时间？
  which_periods: 要比较哪两段时间？
  periods: 最近30天, 上个月, 本季度, 今年
  pairs: 上个月环比, 上季度环比, 今年对比去年
  not_understood: 我没有理解这里的“{words}”。
  rephrase: 请换个说法，或让我忽略它再回答。
  figure: "{name}为 {value}"
  totals: "{scope}：{figures}。"
  nothing: "{scope}：没有记录。"
  rows: 共 {count} 行。
  most: "{name}最高的是 {part}，为 {value}。"
  least: "{name}最低的是 {part}，为 {value}。"
  tied: "{part} 等"
  share: "{value}（占 {share}）"
  trend: 按 {count} 个完整周期拟合，{name}每{grain}变化 {slope}。最高为 {high}（{high_at}），最低为 {low}（{low_at}）。
  changed: "{name}从 {before} 变为 {after}，变化 {change}。"
  compared: 比较 {earlier} 与 {later}{scope}。
  percent: "{change}（{percent}）"
  up: 增长最多的是 {part}：{change}。
  down: 下降最多的是 {part}：{change}。
  none_up: 没有一项增长。
  none_down: 没有一项下降。
  contributions: 影响最大的是：{parts}。
  no_sum: 各行的{name}相加不等于总体，因此不计算占比。
  partial: "{period} 共 {length} 天，记录只覆盖其中 {days} 天。"
  incomplete: 数据不完整的周期：{periods}。
  cut: 只显示前 {count} 行。
  withheld: “(withheld)”代表只有一人搜过或可能涉及个人信息的搜索。
  simulated: 店内有模拟的订单和搜索，已一并计入。
  by_model: 这条查询由语言模型编写，请核对 SQL。
  ignored: 此回答未考虑“{words}”。
  cannot_split: 无法按{dimension}拆分或筛选{name}：两者在记录中并非一一对应。
  no_history: "{name}只有当前数据，没有历史记录。"
  too_many_periods: 一次只能比较两段时间。如需更多，请按月或按季度提问。
  one_ranking: 一次只能按一个维度排名。请指定一段时间或一个分组再问。
  read_only: 我只能读取店铺数据，不能修改。
  failed: 查询未执行：{reason}。
