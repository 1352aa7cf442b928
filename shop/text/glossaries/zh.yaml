# Chinese words for the concepts of en.yaml, in simplified characters.

good:
  clothing: 衣服, 服装, 衣物, 服饰
  top: 上衣, 上装
  bottom: 下装
  jacket: 夹克, 外套, 大衣, 夹克衫, 茄克, 冲锋衣
  raincoat: 雨衣
  down jacket: 羽绒服
  windbreaker: 风衣
  parka: 派克大衣
  blazer: 西装外套
  suit: 西装, 西服
  vest: 马甲
  hoodie: 卫衣, 帽衫, 连帽衫, 连帽卫衣
  sweater: 毛衣, 针织衫, 套头衫
  cardigan: 开衫
  shirt: 衬衫, 衬衣
  blouse: 女衫
  t-shirt: t恤, t恤衫, 体恤, 体恤衫, 短袖衫
  polo: polo衫
  tank: 背心
  bra: 文胸, 内衣, 胸罩
  underwear: 内裤
  pajamas: 睡衣
  swimsuit: 泳衣, 泳装
  dress: 连衣裙, 裙子, 长裙, 裙
  skirt: 半身裙, 短裙
  pants: 裤子, 长裤, 裤
  jeans: 牛仔裤
  leggings: 紧身裤, 打底裤
  joggers: 卫裤
  shorts: 短裤
  socks: 袜子, 袜
  shoes: 鞋, 鞋子
  sneakers: 运动鞋, 球鞋, 板鞋
  boots: 靴子, 靴, 登山鞋, 徒步鞋, 雪鞋, 雪靴
  sandals: 凉鞋
  heels: 高跟鞋
  loafers: 乐福鞋
  slippers: 拖鞋
  hat: 帽子, 帽
  cap: 棒球帽, 鸭舌帽
  beanie: 毛线帽
  scarf: 围巾, 丝巾
  gloves: 手套
  belt: 皮带, 腰带
  tie: 领带
  glasses: 眼镜
  sunglasses: 太阳镜, 墨镜, 太阳眼镜
  accessory: 配件, 配饰
  jewelry: 首饰, 珠宝, 饰品
  necklace: 项链
  bracelet: 手链, 手镯
  earrings: 耳环, 耳钉
  ring: 戒指
  watch: 手表, 腕表, 表
  bag: 包, 包包, 袋子, 袋
  backpack: 背包, 双肩包, 书包
  handbag: 手提包, 手袋
  tote: 托特包
  duffel: 旅行袋, 行李袋
  suitcase: 行李箱, 旅行箱, 拉杆箱
  wallet: 钱包
  umbrella: 雨伞, 伞
  skin care: 护肤品, 护肤
  cosmetics: 化妆品, 彩妆, 美妆
  cleanser: 洗面奶, 洁面乳, 洁面, 洁面啫喱, 洁面膏, 洗面乳
  sunscreen: 防晒霜, 防晒, 防晒乳, 防晒露
  moisturizer: 面霜, 保湿霜, 润肤霜
  cream: 霜
  lotion: 乳液, 身体乳
  serum: 精华, 精华液
  toner: 爽肤水, 化妆水, 硒鼓, 碳粉
  mask: 面膜, 口罩
  eye cream: 眼霜
  lip balm: 唇膏, 润唇膏
  lipstick: 口红
  mascara: 睫毛膏
  foundation: 粉底, 粉底液
  nail polish: 指甲油
  perfume: 香水
  shampoo: 洗发水
  conditioner: 护发素
  soap: 香皂, 肥皂
  body wash: 沐浴露
  deodorant: 止汗剂
  razor: 剃须刀
  toothbrush: 牙刷
  toothpaste: 牙膏
  hair dryer: 吹风机
  brush: 刷子, 刷
  comb: 梳子, 梳
  electronics: 电子产品, 数码产品, 数码, 电器
  computer: 电脑, 计算机
  laptop: 笔记本, 笔记本电脑, 笔记型电脑, 笔电, 手提电脑
  desktop: 台式机, 台式电脑
  tablet: 平板, 平板电脑
  phone: 手机, 智能手机
  smartwatch: 智能手表
  fitness tracker: 手环
  headphones: 耳机, 耳麦
  earbuds: 耳塞
  speaker: 音箱, 音响, 扬声器, 喇叭
  soundbar: 回音壁
  microphone: 麦克风, 话筒
  television: 电视, 电视机
  monitor: 显示器
  projector: 投影仪, 投影机
  camera: 相机, 照相机, 摄像机
  webcam: 摄像头
  lens: 镜头
  tripod: 三脚架
  drone: 无人机
  keyboard: 键盘
  mouse: 鼠标, 滑鼠
  mouse pad: 鼠标垫
  printer: 打印机
  scanner: 扫描仪
  cartridge: 墨盒
  router: 路由器
  hard drive: 硬盘
  flash drive: u盘, 优盘
  memory card: 存储卡, 内存卡
  graphics card: 显卡
  console: 游戏机
  controller: 手柄
  remote control: 遥控器
  power bank: 充电宝, 移动电源, 行动电源
  charger: 充电器
  battery: 电池
  cable: 数据线, 线缆, 电缆, 连接线, 充电线
  adapter: 适配器, 转接头, 转换器
  dock: 扩展坞
  case: 壳, 保护壳, 保护套
  screen protector: 贴膜, 钢化膜
  stand: 支架
  strap: 带子, 绑带, 伸展带, 表带, 肩带
  tent: 帐篷
  sleeping bag: 睡袋
  sleeping mat: 防潮垫, 睡垫
  headlamp: 头灯
  flashlight: 手电筒, 手电
  bottle: 水瓶, 瓶子, 水壶, 水杯
  flask: 保温杯, 保温瓶
  mat: 垫子, 垫
  ball: 球
  jump rope: 跳绳
  dumbbell: 哑铃
  treadmill: 跑步机
  bicycle: 自行车, 单车
  helmet: 头盔
  racket: 球拍
  skateboard: 滑板
  snowboard: 单板, 滑雪板, 雪板, 单板滑雪板
  skis: 双板, 双板滑雪板, 滑雪板, 雪板
  bindings: 固定器
  goggles: 护目镜, 泳镜, 雪镜, 滑雪镜
  kayak: 皮划艇
  fishing rod: 鱼竿
  food: 食品, 食物, 吃的, 饲料
  snack: 零食, 小吃
  drink: 饮料, 饮品, 喝的
  coffee: 咖啡, 咖啡豆
  tea: 茶, 茶叶
  juice: 果汁
  wine: 葡萄酒, 红酒
  beer: 啤酒
  chocolate: 巧克力
  candy: 糖果
  cookie: 饼干, 曲奇
  bar: 能量棒, 零食棒, 蛋白棒, 谷物棒
  granola: 麦片, 格兰诺拉
  bread: 面包
  cake: 蛋糕
  cheese: 奶酪, 芝士
  milk: 牛奶
  honey: 蜂蜜
  jam: 果酱
  sauce: 酱, 酱料
  rice: 大米
  pasta: 意面
  noodles: 面条
  fruit: 水果
  vegetable: 蔬菜
  meat: 肉, 肉类
  seafood: 海鲜
  furniture: 家具
  sofa: 沙发
  chair: 椅子, 椅
  stool: 凳子
  table: 桌子, 桌, 餐桌, 茶几
  desk: 书桌, 办公桌
  bed: 床
  mattress: 床垫
  dresser: 梳妆台, 斗柜
  wardrobe: 衣柜
  cabinet: 柜子
  shelf: 架子, 书架
  lamp: 灯, 台灯, 灯具
  mirror: 镜子
  clock: 钟, 时钟, 挂钟, 闹钟
  rug: 地毯
  curtain: 窗帘
  cushion: 靠垫, 抱枕, 坐垫
  pillow: 枕头
  blanket: 毯子, 毛毯, 毯
  duvet: 被子
  towel: 毛巾, 浴巾
  candle: 蜡烛
  vase: 花瓶
  plant: 植物, 绿植, 盆栽
  housewares: 家居用品, 日用品
  decor: 家居装饰, 家饰
  flowers: 花, 鲜花, 花束
  wreath: 花环
  mug: 马克杯
  cup: 杯子, 杯
  glass: 玻璃杯, 酒杯
  bowl: 碗
  plate: 盘子
  knife: 刀, 刀具, 菜刀
  pan: 平底锅, 煎锅, 炒锅, 锅
  pot: 汤锅, 炖锅
  teapot: 茶壶
  kettle: 烧水壶, 电水壶, 热水壶, 手冲壶, 电热水壶
  grinder: 磨豆机, 研磨机
  coffee maker: 咖啡机
  blender: 搅拌机, 榨汁机
  toaster: 烤面包机
  oven: 烤箱
  microwave: 微波炉
  refrigerator: 冰箱
  dishwasher: 洗碗机
  washing machine: 洗衣机
  vacuum cleaner: 吸尘器
  humidifier: 加湿器
  air conditioner: 空调
  fan: 风扇, 电风扇
  heater: 取暖器, 加热器
  tool: 工具
  drill: 电钻, 钻
  hammer: 锤子
  saw: 锯, 锯子
  screwdriver: 螺丝刀
  wrench: 扳手
  pliers: 钳子
  axe: 斧头, 斧子
  lawn mower: 割草机
  instrument: 乐器
  guitar: 吉他
  piano: 钢琴
  violin: 小提琴
  drum: 鼓, 架子鼓
  book: 书, 书籍, 图书
  pen: 笔
  pencil: 铅笔
  paper: 纸, 纸张
  toy: 玩具
  car: 汽车
  tire: 轮胎
  collar: 项圈
  leash: 牵引绳, 狗绳
  cat litter: 猫砂
  aquarium: 鱼缸
  filter: 过滤器, 滤芯
  diaper: 纸尿裤, 尿不湿
  wipes: 湿巾
  stroller: 婴儿车, 婴儿推车
  puzzle: 拼图
  doll: 娃娃, 玩偶
  board game: 桌游
  kite: 风筝
  seeds: 种子
  fertilizer: 肥料
  watering can: 洒水壶, 浇水壶, 喷壶
  hose: 水管, 软管
  shovel: 铲子, 铁锹
  planter: 花盆
  stapler: 订书机
  scissors: 剪刀
  tape: 胶带
  glue: 胶水
  eraser: 橡皮, 橡皮擦
  ruler: 尺子
  marker: 记号笔, 马克笔
  fountain pen: 钢笔
  folder: 文件夹
  envelope: 信封
  calculator: 计算器
  wiper blade: 雨刷, 雨刮器
  brake pad: 刹车片
  pump: 打气筒, 泵
  lock: 锁
  ladder: 梯子
  light bulb: 灯泡
  yarn: 毛线
  bedsheet: 床单
  detergent: 洗衣液, 洗涤剂
  vitamins: 保健品, 维生素片
  cat food: 猫粮
  dog food: 狗粮, 犬粮
  acoustic guitar: 木吉他, 民谣吉他

color:
  black: 黑色, 黑
  white: 白色, 白
  gray: 灰色, 灰
  red: 红色, 红
  orange: 橙色, 橘色, 橙
  yellow: 黄色, 黄
  green: 绿色, 绿
  blue: 蓝色, 蓝
  purple: 紫色, 紫
  pink: 粉色, 粉红色, 粉红
  brown: 棕色, 褐色, 咖啡色
  beige: 米色
  gold: 金色
  silver: 银色
  navy: 藏青色, 藏青, 藏蓝色, 藏蓝, 海军蓝, 深蓝色, 深蓝
  olive: 橄榄绿, 橄榄色, 橄榄绿色, 军绿色, 军绿
  khaki: 卡其色
  teal: 青色
  burgundy: 酒红色
  charcoal: 炭灰色
  ivory: 象牙白
  cyan: 青蓝色
  magenta: 品红色, 洋红色
  lilac: 淡紫色
  coral: 珊瑚色

material:
  cotton: 棉, 纯棉, 全棉, 棉质
  wool: 羊毛
  merino: 美利奴
  cashmere: 羊绒
  silk: 真丝, 丝绸
  linen: 亚麻
  denim: 牛仔
  fleece: 抓绒, 摇粒绒
  leather: 皮革, 真皮, 皮质, 皮, 牛皮
  suede: 麂皮, 反绒皮, 翻毛皮
  velvet: 丝绒, 天鹅绒
  canvas: 帆布
  polyester: 涤纶, 聚酯纤维, 聚酯
  nylon: 尼龙, 锦纶
  spandex: 氨纶
  rubber: 橡胶
  latex: 乳胶
  silicone: 硅胶
  plastic: 塑料
  metal: 金属
  steel: 钢
  stainless steel: 不锈钢
  aluminum: 铝, 铝合金
  titanium: 钛
  cast iron: 铸铁
  wood: 木质, 实木, 木头, 木制, 木
  bamboo: 竹
  ceramic: 陶瓷
  alcohol: 酒精, 乙醇
  fragrance: 香精, 香料, 香味
  paraben: 对羟基苯甲酸酯
  sulfate: 硫酸盐
  essential oil: 精油
  retinol: 视黄醇, a醇
  niacinamide: 烟酰胺
  hyaluronic acid: 玻尿酸, 透明质酸
  salicylic acid: 水杨酸
  vitamin c: 维生素c, 维c, vc
  ceramide: 神经酰胺
  nut: 坚果, 果仁
  tree nut: 树坚果
  peanut: 花生
  almond: 杏仁, 扁桃仁, 巴旦木
  dairy: 乳制品, 奶制品
  lactose: 乳糖
  milk: 牛奶, 奶
  gluten: 麸质
  wheat: 小麦
  soy: 大豆, 黄豆
  egg: 鸡蛋
  sesame: 芝麻
  shellfish: 贝类, 虾蟹
  fish: 鱼
  sugar: 糖
  caffeine: 咖啡因
  zinc oxide: 氧化锌
  tea tree: 茶树
  hazelnut: 榛果, 榛子
  cashew: 腰果
  walnut: 核桃, 胡桃木
  pecan: 碧根果
  pistachio: 开心果
  macadamia: 夏威夷果
  pine nut: 松子, 松仁
  whey: 乳清
  barley: 大麦
  rye: 黑麦
  shrimp: 虾
  crab: 蟹
  oat: 燕麦
  glass: 玻璃
  acrylic: 腈纶, 亚克力
  brass: 黄铜
  chicken: 鸡肉
  beef: 牛肉
  pork: 猪肉
  corn: 玉米
  grain: 谷物

audience:
  men: 男士, 男式, 男款, 男生, 男性, 男装, 男人, 男
  women: 女士, 女式, 女款, 女生, 女性, 女装, 女人, 女
  kids: 儿童, 小孩, 孩子, 童装, 小朋友
  unisex: 男女通用, 中性款

feature:
  waterproof: 防水, 防雨
  water resistant: 防泼水, 防溅
  windproof: 防风
  non slip: 防滑
  long sleeve: 长袖
  short sleeve: 短袖
  sleeveless: 无袖
  hooded: 连帽, 带帽
  striped: 条纹
  checked: 格子, 格纹
  floral: 花卉, 碎花, 印花
  wireless: 无线
  wifi: 无线网络
  wired: 有线
  bluetooth: 蓝牙
  noise cancelling: 降噪, 主动降噪
  mechanical: 机械
  touchscreen: 触屏, 触摸屏
  organic: 有机
  vegan: 纯素
  vegetarian: 素食
  decaf: 低因, 脱因
  dark roast: 深烘, 深烘焙, 深度烘焙
  medium roast: 中烘, 中烘焙, 中度烘焙
  light roast: 浅烘, 浅烘焙, 浅度烘焙
  non stick: 不粘

property:
  battery life: 续航, 续航时间, 电池续航, 电池, 电量
  memory: 内存, 运存
  storage: 存储, 存储空间, 硬盘容量, 储存
  screen: 屏幕
  weight: 重量, 多重
  capacity: 容量
  ingredients: 成分, 配料
  allergens: 过敏原
  material: 材质, 面料, 材料
  warranty: 保修, 质保
  skin type: 肤质
  price: 价格
  rating: 评分
  brand: 品牌
  size: 尺码
  color: 颜色
  gender: 性别
  volume: 净含量
  in stock: 有货

quality:
  breathable: 透气
  lightweight: 轻便, 轻薄, 轻量, 轻
  portable: 便携
  compact: 小巧
  warm: 保暖, 暖和
  comfortable: 舒适, 舒服
  durable: 耐用, 结实
  soft: 柔软
  stretch: 弹力, 弹性
  quick dry: 速干
  loose: 宽松
  slim: 修身, 紧身
  zip: 拉链
  pocket: 口袋
  casual: 休闲
  formal: 正式, 正装
  business: 商务
  vintage: 复古
  minimalist: 简约, 极简
  elegant: 优雅
  modern: 现代
  in ear: 入耳式, 入耳
  over ear: 头戴式, 头戴
  fast charging: 快充
  electric: 电动
  gaming: 游戏, 电竞, 打游戏, 玩游戏
  oily: 油皮, 油性, 油性皮肤, 油性肌肤, 油性肤质, 控油, 出油, 大油皮
  dry: 干皮, 干性, 干性皮肤, 干性肌肤, 干性肤质, 干燥
  sensitive: 敏感肌, 敏感, 敏感皮, 敏感皮肤, 敏感肌肤, 敏皮
  combination: 混合皮, 混合肌, 混合性, 混油皮, 混合性皮肤
  acne: 痘痘, 祛痘, 痘肌, 长痘, 粉刺
  blackheads: 黑头, 去黑头
  pores: 毛孔
  wrinkles: 皱纹, 抗皱, 抗老, 抗衰老, 细纹
  hydrating: 保湿, 补水, 滋润
  brightening: 美白, 提亮
  soothing: 舒缓
  gentle: 温和
  mineral: 物理, 矿物
  spicy: 辣
  eco: 环保
  running: 跑步, 慢跑, 跑
  hiking: 徒步, 登山, 爬山
  camping: 露营, 野营
  yoga: 瑜伽
  gym: 健身, 健身房, 锻炼
  sport: 运动
  swimming: 游泳
  cycling: 骑行
  outdoor: 户外
  travel: 旅行, 旅游, 出差
  commuting: 通勤
  office: 办公, 上班, 办公室
  school: 学生, 上学
  party: 派对, 聚会
  wedding: 婚礼
  kitchen: 厨房
  winter: 冬天, 冬季
  summer: 夏天, 夏季
  spring: 春天, 春季
  autumn: 秋天, 秋季
  rain: 下雨, 雨天
  home: 家居, 家用
  seasonal: 节日用品, 应季
  holiday: 度假, 假期, 海边
  evening: 晚宴, 晚会
  everyday: 日常
  work: 工作
  training: 训练
  racing: 比赛, 竞速
  trail: 越野
  quiet: 静音, 安静
  magnetic: 磁吸
  foaming: 泡沫
  matte: 哑光
  rechargeable: 充电式, 可充电
  foldable: 折叠, 可折叠
  adjustable: 可调节
  ergonomic: 人体工学
  cat: 猫, 猫咪
  dog: 狗, 狗狗, 犬
  baby: 婴儿, 宝宝

brand:
  acer: 宏碁
  adidas: 阿迪达斯, 阿迪
  apple: 苹果
  asus: 华硕
  brother: 兄弟
  canon: 佳能
  dell: 戴尔
  epson: 爱普生
  hp: 惠普
  huawei: 华为
  intel: 英特尔
  kingston: 金士顿
  lenovo: 联想
  logitech: 罗技
  microsoft: 微软
  nike: 耐克
  nikon: 尼康
  panasonic: 松下
  philips: 飞利浦
  samsung: 三星
  sony: 索尼
  toshiba: 东芝
  xiaomi: 小米

accessories: 保护膜, 贴膜, 内胆包, 收纳包, 底座, 替换装, 散热器, 滤芯, 耗材

units:
  mass: {1: 克, 28.35: 盎司, 453.6: 磅, 500: 斤, 1000: "公斤, 千克"}
  volume: {1: 毫升, 1000: 升}
  length: {0.1: 毫米, 1: "厘米, 公分", 100: 米, 30.48: 英尺, 2.54: "英寸, 寸"}
  time: {0.01667: 分钟, 1: "小时, 个小时", 24: 天}
  charge: {1: "毫安, 毫安时"}
  power: {1: 瓦}

markers:
  absence_before: 不含, 不含有, 无, 不添加, 未添加, 无添加, 没有, 零, 不加, 不接触
  qualifier: 任何, 添加
  joiner: 和, 与, 及, 或, 或者, 、
  either: 或, 或者, 、
  relation: 适用于, 适用, 适合
  affirmative: 是, 有, 支持
  negative: 否, 无, 不支持
  demonstrative: 这款, 本款, 本品
  stop: 的, 了, 也, 都, 在, 很, 含, 含有
