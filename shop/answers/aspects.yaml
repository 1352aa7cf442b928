# Subjects whose answers seldom share a word with the question: "what's it made of?", "90% modal".
# A passage tells of one if it has a word of `told`, a glossary word of that `role`, or an amount
# in one of those `units`.

material:
  asked: made of, made from, made out of, made with, material, fabric, composition, 材质, 面料, 材料,
    料子, 什么做的, 啥做的
  told: material, made of, made from, composition, 材质
  role: material
fit:
  asked: run small, run large, run big, run narrow, run wide, run true, come up small, come up big,
    come up large, true to size, size up, size down, sizing, the fit, it fit like, how does it fit,
    how do they fit, size should, fit me, usual size, normal size, usually wear, usually a, normally wear,
    roomy, snug, tight, baggy, wide feet, narrow feet, 偏小, 偏大, 码准, 码正, 正码, 尺码标准, 版型,
    大一码, 小一码, 宽松, 修身, 挤脚, 脚宽
  told: run small, run large, run big, true to size, size up, size down, sized up, size small,
    size large, size big, sizing, fit, roomy, snug, tight, baggy, boxy, narrow, loose, oversized,
    slim, usually a, usual size, take the larger, 偏小, 偏大, 正码, 版型, 一码, 半码, 宽松, 修身, 偏窄
weight:
  asked: weigh, weight, heavy, how light, lightweight, 多重, 重量, 重不重, 重吗, 沉, 轻不轻, 轻吗, 几斤
  told: weigh, weight, 重量, 仅重
  units: mass
dimensions:
  asked: dimensions, measurements, how big, how large, how small, how wide, how tall, how high, how deep,
    how thick, how long is, what size is, length, width, height, depth, diameter, thickness, 尺寸,
    多大, 多长, 口径, 多宽, 多高, 多厚, 长度, 宽度, 高度, 厚度
  told: dimensions, measures, length, width, height, diameter, thickness, 尺寸
  units: length
capacity:
  asked: capacity, volume, it hold, this hold, how big, 容量, 能装, 装多少, 毫升, 多大
  told: capacity, volume, holds, room for, 容量
  units: volume
duration:
  asked: how long does, how long will, how long do, how long can, how many hours, battery life, 多久,
    多长时间, 续航, 几个小时, 保质期
  told: lasts, hours, minutes, days, weeks, months, 小时, 分钟, 续航, 保质期
care:
  asked: wash, clean it, clean them, clean this, to clean, care for, look after, dishwasher, dryer,
    tumble, 怎么洗, 机洗, 手洗, 水洗, 清洗, 能洗, 好洗, 保养, 打理, 洗碗机, 洗衣机
  told: wash, dishwasher, wipe, dry clean, tumble, spot clean, care, 机洗, 手洗, 水洗, 清洗, 洗碗机, 洗衣机
origin:
  asked: where is it made, where is this made, where are they made, where are these made, made in,
    where is it from, where's it from, where's it made, come from, origin, country, manufactured,
    产地, 哪里产, 哪产, 哪里生产, 国产, 进口
  told: made in, origin, country, imported, manufactured in, 产地, 产自
contents:
  asked: come with, included, in the box, 附带, 附赠, 配件, 送不送, 自带
  told: come with, came with, include, supplied, sold separately, in the box, 附带, 附赠, 自带
count:
  asked: how many, 几个, 几片, 几颗, 多少个, 多少片
  told: pack, set of, count, pieces, quantity, number of, 一盒, 数量
taste:
  asked: taste, flavour, flavor, smell, scent, 味道, 口味, 口感, 什么味, 香味, 风味
  told: taste, flavour, flavor, smell, scent, unscented, notes, 风味, 口感, 香气, 香味, 味道
rain:
  asked: waterproof, in the rain, heavy rain, it rains, downpour, get wet, keep me dry, 防水, 防雨, 下雨, 大雨,
    暴雨, 雨天, 淋雨, 漏雨, 进水
  told: waterproof, weatherproof, water resistant, water resistance, water repellent, rain, rainstorm,
    downpour, 防水, 防雨, 防泼水, 大雨, 暴雨
warmth:
  asked: warm enough, how warm, it warm, they warm, winter, cold weather, the cold, 保暖, 暖和, 冬天, 冷不冷, 会冷
  told: warm, warmth, insulation, insulated, winter, season, climate, comfort temperature, 保暖, 季节,
    舒适温度, 冬
skill:
  asked: beginner, novice, never played, first timer, new to, intermediate, 新手, 初学, 入门, 零基础
  told: beginner, novice, entry level, first time, learn, forgiving, intermediate, all levels, skill level,
    新手, 初学, 入门
opacity:
  asked: see through, sheer, transparent, squat proof, 会透, 透不透, 透吗, 透光, 走光
  told: see through, sheer, transparent, opaque, squat, 不透, 透光
flying:
  asked: a plane, the plane, airplane, a flight, hand luggage, fly with, 飞机, 登机, 托运, 安检
  told: plane, airline, cabin, watt hours, wh, 飞机, 登机, 瓦时
colour:
  asked: what color, what colour, which color, which colour, 什么颜色, 啥颜色, 什么色, 哪些颜色
  told: colourway, colorway, 配色
  role: color
feel:
  asked: greasy, sticky, shiny, absorb, sink in, 油不油, 油腻, 油吗, 黏, 吸收, 清爽
  told: greasy, sticky, shiny, shine, oil free, sinks in, absorb, texture, 油腻, 油光, 黏, 吸收, 清爽, 质地
grip:
  asked: slippery, grippy, good grip, 防滑, 打滑, 滑不滑
  told: slippery, slip, grip, traction, lugs, 防滑, 打滑, 抓地
loudness:
  asked: loud, noisy, it quiet, 吵, 噪音大, 声音大
  told: loud, noisy, quiet, silent, silently, decibels, 吵, 安静, 静音, 噪音
