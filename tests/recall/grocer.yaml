# Model-written and model-labelled. Titles are strings of selling points, as on a marketplace.
currency: CNY
products:  # id: [title, category, price, description, colours, sizes, other fields]
  oolong: [清叶 无糖乌龙茶 500ml*15瓶 整箱, 食品饮料/饮料, 59, "原叶萃取，0糖0脂0卡。"]
  jasmine: [东篱 茉莉花茶 无糖 茶饮料 500ml*12瓶, 食品饮料/饮料, 48, "冷泡工艺，清爽解腻。"]
  icetea: [冰爽 柠檬冰红茶 500ml*15瓶, 食品饮料/饮料, 42, "酸甜可口，配料有白砂糖。"]
  energy: [劲虎 无糖能量饮料 250ml*24罐, 食品饮料/饮料, 108, "含牛磺酸和咖啡因，熬夜提神。"]
  energy2: [雷动 维生素功能饮料 无糖型 330ml*6罐, 食品饮料/饮料, 36, "运动后补充能量。"]
  soda: [泡泡森林 白桃味苏打气泡水 480ml*15瓶, 食品饮料/饮料, 65, "无糖，气足。"]
  orange: [果园日记 NFC鲜榨橙汁 300ml*10瓶, 食品饮料/饮料, 69, "百分百果汁，不加水。"]
  longjing: [西山 明前龙井 特级 100g 礼盒装, 食品饮料/冲调, 268, "新茶绿茶茶叶，送长辈有面子。"]
  drip: [山岚 云南小粒 挂耳 10g*20包, 食品饮料/冲调, 55, "深度烘焙黑咖啡，现磨锁鲜。"]
  latte: [晨光 三合一速溶咖啡 50条, 食品饮料/冲调, 45, "香浓奶味，含白砂糖。"]
  milk: [草原牧场 全脂纯牛奶 250ml*24盒, 食品饮料/乳品, 62, "每100ml含3.6g蛋白质。"]
  skim: [草原牧场 轻盈 高钙 250ml*12盒, 食品饮料/乳品, 45, "脱脂牛奶，适合健身人群。"]
  yogurt: [雪域 希腊式风味酸奶 200g*12盒, 食品饮料/乳品, 58, "常温保存。"]
  nuts: [松鼠林 每日坚果 25g*30袋, 食品饮料/零食, 89, "核桃、腰果、巴旦木混合装。"]
  chips: [脆脆 薯片 黄瓜味 70g*6袋, 食品饮料/零食, 29, "追剧小零食。"]
  latiao: [湘味 大面筋 106g*5袋, 食品饮料/零食, 19, "麻辣辣条，儿时味道。"]
  jerky: [草原风 手撕风干 250g, 食品饮料/零食, 79, "内蒙古牛肉干，高蛋白，香辣味。"]
  cracker: [麦香 全麦苏打饼干 400g, 食品饮料/零食, 18, "无糖，粗粮代餐。"]
  rice: [黑土 五常稻花香2号 5kg, 食品饮料/粮油, 79, "东北大米，当季新米。"]
  oil: [橄榄庄园 特级初榨 750ml, 食品饮料/粮油, 88, "西班牙进口橄榄油，凉拌炒菜。"]
  soy: [老坊 零添加特级生抽 500ml, 食品饮料/调味, 16, "酿造酱油。"]
  noodle: [一碗香 红烧牛肉面 桶装*12, 食品饮料/速食, 49, "方便面，三分钟泡好。"]
  luosifen: [柳江 螺蛳粉 300g*3袋, 食品饮料/速食, 33, "酸辣鲜香。", "", "", {stock: 0}]
  sunjp: [花见 水感防晒乳 SPF50+ 60ml, 美妆个护/护肤, 139, "日本品牌，清爽不油腻。", "", "", {brand: 花见}]
  suncn: [本草堂 清透防晒霜 SPF50 50g, 美妆个护/护肤, 79, "国货，敏感肌可用。", "", "", {brand: 本草堂}]
  sun30: [水之语 日常隔离防晒 SPF30 40ml, 美妆个护/护肤, 59, "通勤够用。", "", "", {brand: 水之语}]
  cleanser: [本草堂 氨基酸洁面慕斯 150ml, 美妆个护/护肤, 49, "温和洗面奶，油皮控油。", "", "", {brand: 本草堂}]
  cream: [水之语 神经酰胺修护霜 50g, 美妆个护/护肤, 129, "保湿面霜，干皮秋冬适用。", "", "", {brand: 水之语}]
  shampoo: [丝韵 去屑控油洗发露 750ml, 美妆个护/洗护, 45, "无硅油。"]
  paste: [皓齿 抗敏感牙膏 120g*2, 美妆个护/洗护, 29, "含氟防蛀。"]
  tissue: [云柔 抽纸 3层120抽*24包, 家居日用/纸品, 49, "原生木浆纸巾。"]
  laundry: [净白 洗衣凝珠 52颗, 家居日用/清洁, 39, "浓缩洗衣液，除菌留香。"]
  thermos: [暖行 316不锈钢 随行杯 500ml, 家居日用/水具, 89, "真空保温杯，保温12小时。", 白色 黑色]
  wok: [铁匠 麦饭石炒锅 32cm, 家居日用/厨具, 129, "不粘涂层，电磁炉燃气通用。"]
  cooker: [米家乐 智能电饭煲 3L, 家用电器/厨电, 229, "可预约，适合两三人。"]
  fryer: [米家乐 空气炸锅 5L 可视窗, 家用电器/厨电, 269, "少油更健康。"]
  buds: [声阔达 Air3 真无线 入耳式, 数码/影音, 199, "蓝牙耳机，主动降噪，续航30小时。", 白色 黑色]
  headset: [声阔达 H7 头戴式耳机, 数码/影音, 159, "有线连接，带麦克风。", 黑色]
  bank: [电小满 20000mAh 22.5W快充 移动电源, 数码/配件, 99, "可上飞机。"]
  tshirt: [棉时代 男士圆领短袖 夏季, 服饰/男装, 59, "纯棉T恤。", 白色 黑色, M L]
  down: [北境 女士中长款 加厚 连帽, 服饰/女装, 599, "90%白鸭绒羽绒服，冬季保暖外套。", 米色 黑色, M L]
  runner: [飞跃者 轻弹3代 男款 透气减震, 服饰/鞋靴, 259, "专业跑步鞋。", 白色 蓝色, 41 42 43]
  kibble: [喵鲜 全价成猫粮 鸡肉味 2kg, 宠物, 89, "无谷配方。"]
queries:  # the products that fit
  无糖的茶饮料推荐: oolong jasmine
  有没有无糖饮料: oolong jasmine energy energy2 soda
  想买点茶叶送人: longjing
  黑咖啡: drip
  咖啡: drip latte
  脱脂牛奶: skim
  有果汁吗: orange
  辣的零食: latiao jerky
  牛肉干: jerky
  无糖饼干: cracker
  大米: rice
  橄榄油: oil
  酱油有吗: soy
  泡面: noodle
  防晒霜: sunjp suncn sun30
  防晒霜，SPF50以上: sunjp suncn
  油皮用的洗面奶: cleanser
  保湿面霜: cream
  去屑洗发水: shampoo
  纸巾: tissue
  洗衣液: laundry
  不锈钢保温杯: thermos
  不粘锅: wok
  电饭锅: cooker
  降噪蓝牙耳机: buds
  充电宝: bank
  白色纯棉T恤: tshirt
  女士羽绒服: down
  男士跑鞋: runner
  do you have rice: rice
  instant noodles: noodle
  sparkling water: soda
  想喝点乌龙茶: oolong
  有气泡水吗: soda
  来点坚果: nuts
  薯片: chips
  推荐一款绿茶: longjing
  速溶咖啡: latte
  酸奶有没有: yogurt
  方便面: noodle
  空气炸锅: fryer
  头戴式耳机: headset
  猫粮: kibble
  我要买牙膏: paste
  敏感肌能用的防晒: suncn
  提神的饮料: energy energy2
  辣条: latiao
  炒菜的锅: wok
  男士短袖: tshirt
  抽纸: tissue
  高钙牛奶: skim
  挂耳咖啡: drip
  olive oil: oil
  potato chips: chips
  air fryer: fryer
  green tea: longjing
  power bank: bank
lost:  # where chat still finds less than plain search
  - 想喝点乌龙茶
  - instant noodles
  - sparkling water
  - olive oil
  - air fryer
unsold: [有笔记本电脑吗, 我想买一辆自行车, 有沙发吗, 口红, 有没有啤酒, 吉他, 有冰箱吗, do you sell tents]
