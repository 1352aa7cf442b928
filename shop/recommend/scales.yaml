# The quantities on which products are ranked. Each has the `rows` that can give it, the best first,
# the `better` end, and the words that ask for `more`, for `less`, or only name it (`about`).
# Where no listing gives it, its `quality` is looked for in their prose.
# The replies `<scale>_more` and `<scale>_less` word a lead on it.
scales:
  price:
    rows: price
    better: less
    less: cheaper, cheapest, less expensive, least expensive, affordable, costs less, cost less,
      costs least, 便宜, 实惠, 省钱
    more: dearer, dearest, pricier, priciest, more expensive, most expensive, costs more, 更贵, 最贵,
      比较贵
    about: price, cost, 价格, 价钱
  weight:
    rows: weight
    better: less
    quality: lightweight
    less: lighter, lightest, lightweight, is light, something light, weighs less, weigh less,
      weighs least, weighs the least, less heavy, 轻
    more: heavier, heaviest, weighs more, weigh more, weighs most, weighs the most, 更重, 最重,
      比较重, 哪个重, 沉
    about: weight, weigh, 重量, 多重
  battery:
    rows: battery life, operating time, battery capacity
    better: more
    quality: battery life
    more: longer on a charge, longest on a charge, between charges, 耐电
    about: battery, playtime, 续航, 电池, 电量
  burning:
    rows: burn time
    better: more
    more: burns longer, burns longest, burns the longest, 烧得久
  capacity:
    rows: capacity
    better: more
    more: holds more, hold more, holds most, holds the most, roomier, roomiest, more room, most room,
      more space, carry more, fits more, 能装, 装得多
    about: capacity, volume, 容量
  screen:
    rows: screen size, display diagonal, screen
    better: more
    more: bigger screen, larger screen, biggest screen, largest screen, 屏幕大, 屏幕更大, 屏幕最大
    less: smaller screen, smallest screen, 屏幕小, 屏幕更小, 屏幕最小
    about: screen size, 屏幕尺寸
  memory:
    rows: memory, internal memory, ram
    better: more
    about: memory, ram, 内存, 运存
  storage:
    rows: storage, total storage capacity, internal storage capacity
    better: more
    about: storage, 存储, 硬盘
  warmth:
    rows: comfort temperature, temperature rating
    better: less
    quality: warm
    less: warmer, warmest, 暖
    about: warmth
  size:
    rows: capacity, screen size, display diagonal, dimensions, diameter, length, height
    more: bigger, biggest, larger, largest, 更大, 最大, 比较大, 哪个大, 大一点
    less: smaller, smallest, more compact, most compact, 更小, 最小, 比较小, 哪个小, 小一点, 小巧
    about: dimensions, measurements, 尺寸, 大小
  length:
    rows: length, cable length, height, inseam
    more: is longer, is longest, is the longest, are longer, taller, tallest, 哪个长, 哪个更长
    less: shorter, shortest, 更短, 最短, 哪个短
  rating:
    rows: rating
    better: more
    about: rated, rating, reviews, reviewed, 评分, 评价, 口碑

# Of any other row with amounts, these ask for the lowest.
less: less, least, lower, lowest, smaller, smallest, fewer, fewest, shorter, shortest, 少, 低, 小, 短

# The rows that say whom or what a product is for, the most telling first.
purposes: skin type, best for, ideal for, recommended use, intended use, use, activity, concern,
  surface, occasion, terrain, ability level, skill level, level, room, season, climate,
  肤质, 适用肤质, 适用场景,
  适用人群, 适用季节, 用途
