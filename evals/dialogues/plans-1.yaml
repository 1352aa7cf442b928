# Model-written and model-labelled, without sight of the code that reads requests and makes plans.
catalog: ../../shop/demo
dialogues:
  - name: a hike, trimmed and made cheaper
    turns:
      - {say: "I'm doing my first three-day hike in May and own nothing. Can you kit me out for under $900?", plans: {max_total: 900, has: [backpacks]}}
      - {say: "my brother's lending me his tent so take that off", plans: {max_total: 900, lacks: [tents], has: [backpacks]}}
      - {say: "Hmm, could we get the whole thing down to 450?", plans: {max_total: 450, lacks: [tents]}}
  - name: camping with things already owned
    turns:
      - {say: "Put together a camping kit for me. We've already got sleeping bags. $500 tops.", plans: {max_total: 500, has: [tents], lacks: [sleeping bag]}}
      - {say: "throw in a power bank too", plans: {max_total: 500, has: [tents, power bank], lacks: [sleeping bag]}}
      - {say: "Is the tent waterproof?", asks: nothing}
  - name: a routine for oily skin
    turns:
      - {say: "need a full skincare routine, oily skin, like 70 bucks all in", plans: {max_total: 70, has: [cleanser, moisturiser, sunscreen]}}
      - {say: "put the sunscreen at the top", plans: {max_total: 70, first: sunscreen}}
      - {say: "I can live without the moisturiser", plans: {has: [cleanser, sunscreen], lacks: [moisturiser], cheaper_than: 2}}
  - name: a coffee gift without a grinder
    turns:
      - {say: "My dad is a total coffee nerd. Could you make up a gift set for around $120 max? No grinder, he has two.", plans: {max_total: 120, has: [coffee], lacks: [grinder]}}
      - {say: "Add some dark chocolate", plans: {max_total: 120, has: [dark chocolate], lacks: [grinder]}}
  - name: a named list goes into the cart
    turns:
      - {say: "I need a headlamp, a power bank and some green tea, $150 for the lot", plans: {max_total: 150, has: [headlamp, power bank, green tea], unmet: 0}}
      - {say: "Looks good, I'll take all of it", cart: {"1.1": 1, "1.2": 1, "1.3": 1}}
      - {say: "check out", asks: confirmation}
      - {approve: true, cart: {}, orders: 1}
  - name: a colour is asked for
    turns:
      - {say: "Make me a shopping list with a yoga mat and a scented candle, under $120 total", plans: {max_total: 120, has: [yoga mat, candle], unmet: 0}}
      - {say: "add everything to my cart", asks: clarification}
      - {say: "the green one", cart: {evenmoss-yoga-mat-green: 1, hushwick-cedar-candle: 1}}
  - name: a home office with a swap
    turns:
      - {say: "Starting a remote job Monday. Set up my home office for $400, work is giving me the laptop.", plans: {max_total: 400, has: [keyboard], lacks: [electronics/laptops]}}
      - {say: "swap the keyboard for a speaker", plans: {max_total: 400, has: [speaker], lacks: [keyboard, electronics/laptops]}}
  - name: a cheaper item
    turns:
      - {say: "Plan me a setup with a mechanical keyboard, a desk lamp and a charger. Budget is $300.", plans: {max_total: 300, has: [mechanical keyboard, desk lamp, charger]}}
      - {say: "that keyboard's a bit steep, any cheaper one will do, doesn't have to be mechanical", plans: {cheaper_than: 1, has: [keyboard, desk lamp, charger]}}
      - {say: "just put the charger in my basket for now", cart: {voltwren-gan-charger: 1}}
  - name: a need that the shop cannot meet
    turns:
      - {say: "For a lake weekend I need a tent, a sleeping bag and a canoe. Keep it under $700 altogether.", plans: {max_total: 700, has: [tents, sleeping bag], unmet: 1}}
      - {say: "ok forget the canoe", plans: {has: [tents, sleeping bag], unmet: 0}}
  - name: running, with a budget that rises
    turns:
      - {say: "just signed up for a 10k lol. what do i need to get started? whole kit, 200 dollars", plans: {max_total: 200, has: [running shoes]}}
      - {say: "I can stretch to $350 actually", plans: {max_total: 350, has: [running shoes]}}
      - {say: "No earbuds or headphones, I like hearing the birds", plans: {max_total: 350, has: [running shoes], lacks: [headphones]}}
  - name: tea, and second thoughts
    turns:
      - {say: "a little hamper for my gran who loves tea, no more than $80 please", plans: {max_total: 80, has: [food/tea]}}
      - {say: "Don't add it to the cart yet, I want to ask my sister first"}
      - {say: "If I bought all of this, could I send it back?"}
  - name: praise is not an order
    turns:
      - {say: "Friends just bought their first flat - put together a housewarming bundle under $150", plans: {max_total: 150}}
      - {say: "ooh that's lovely", asks: nothing}
      - {say: "how much would it be if I took everything?", asks: nothing}
  - name: one product for an activity is no plan
    turns:
      - {say: "I need a tent for a three-day hike, under $400", shows: {category: Tents, max_price: 400}}
      - {say: "and do you have a pour-over coffee set?", shows: {first: kilnworth-pour-over-set}}
  - name: backing out at the size question
    turns:
      - {say: "Get me hiking boots and a headlamp, $300 for both", plans: {max_total: 300, has: [hiking boots, headlamp]}}
      - {say: "put the whole plan in the cart", asks: clarification}
      - {say: "actually never mind, I don't know her size", asks: nothing}
  - name: yoga, edited by position
    turns:
      - {say: "What would a beginner need for yoga classes? Build me a starter pack, max $160", plans: {max_total: 160, has: [yoga mat]}}
      - {say: "lose the last one", plans: {cheaper_than: 1}}
      - {say: "can you also include some chamomile tea", plans: {max_total: 160, has: [chamomile]}}
  - name: 徒步装备，删减后改预算
    turns:
      - {say: "下个月要去徒步三天，啥装备都没有，帮我配一套吧，预算900美元", plans: {max_total: 900, has: [backpacks]}}
      - {say: "帐篷我找朋友借，不用买了", plans: {max_total: 900, has: [backpacks], lacks: [tents]}}
      - {say: "还是有点超，总价压到四百以内", plans: {max_total: 400, lacks: [tents]}}
  - name: 露营，已有帐篷
    turns:
      - {say: "周末露营要带的东西给我列一下，帐篷家里有了，总共别超过300刀", plans: {max_total: 300, has: [sleeping bag], lacks: [tents]}}
      - {say: "再来个音箱", plans: {max_total: 300, has: [sleeping bag, speaker], lacks: [tents]}}
      - {say: "那个睡袋能机洗吗", asks: nothing}
  - name: 敏感肌护肤
    turns:
      - {say: "我是敏感肌，想从头搭一套护肤品，100美元以内，不要精华", plans: {max_total: 100, has: [cleanser, moisturiser], lacks: [serum]}}
      - {say: "面霜挪到第一个", plans: {first: moisturiser, lacks: [serum]}}
      - {say: "加一支润唇膏", plans: {max_total: 100, has: [lip balm], lacks: [serum]}}
  - name: 咖啡礼物，换一样
    turns:
      - {say: "男朋友超爱喝咖啡，生日想送他一整套，两百美元左右封顶", plans: {max_total: 200, has: [food/coffee]}}
      - {say: "咖啡豆换成巧克力吧，豆子他自己会挑", plans: {max_total: 200, has: [chocolate], lacks: [food/coffee]}}
  - name: 清单整单下单
    turns:
      - {say: "帮我凑一单：头灯、充电器、香薰蜡烛，一共不超过120美元", plans: {max_total: 120, has: [headlamp, charger, candle], unmet: 0}}
      - {say: "可以，这些全都加购物车", cart: {cairnhollow-headlamp: 1, voltwren-gan-charger: 1, hushwick-cedar-candle: 1}}
      - {say: "去结算", asks: confirmation}
      - {approve: true, cart: {}, orders: 1}
  - name: 加购时问颜色
    turns:
      - {say: "我想买鼠标和充电器，两样加起来110美元以内，帮我搭配一下", plans: {max_total: 110, has: [mouse, charger]}}
      - {say: "就按这个来，整套放进购物车", asks: clarification}
      - {say: "白色的吧", cart: {kelvane-glide-mouse-white: 1, voltwren-gan-charger: 1}}
  - name: 居家办公
    turns:
      - {say: "最近改居家办公了，桌面上的东西帮我配齐，电脑不用，预算350", plans: {max_total: 350, has: [keyboard], lacks: [electronics/laptops]}}
      - {say: "鼠标去掉，台灯留着", plans: {max_total: 350, has: [lamp], lacks: [mouse, electronics/laptops]}}
  - name: 换个便宜的睡袋
    turns:
      - {say: "给我配一套：帐篷、羽绒睡袋、头灯，总预算650美元", plans: {max_total: 650, has: [tents, down sleeping bag, headlamp]}}
      - {say: "睡袋太贵了，不是羽绒的也行，换个便宜点的", plans: {cheaper_than: 1, has: [tents, summer sleeping bag, headlamp]}}
      - {say: "先只把头灯加到购物车", cart: {cairnhollow-headlamp: 1}}
  - name: 店里没有的东西
    turns:
      - {say: "搬新家要买煎锅、浴巾、台灯还有洗衣机，600美元能配齐吗", plans: {max_total: 600, has: [frying pan, towels, lamp], unmet: 1}}
      - {say: "那洗衣机就算了", plans: {has: [frying pan, towels, lamp], unmet: 0}}
  - name: 跑步入门
    turns:
      - {say: "想开始跑步减肥，新手需要哪些装备？给我来一套，300美元内", plans: {max_total: 300, has: [running shoes]}}
      - {say: "跑鞋我其实有一双了", plans: {max_total: 300, lacks: [running shoes]}}
  - name: 茶礼，先别加购
    turns:
      - {say: "给爱喝茶的长辈准备一份礼物组合，预算一百美元", plans: {max_total: 100, has: [food/tea]}}
      - {say: "先别放购物车，我再想想"}
      - {say: "要是全买的话一共多少钱？", asks: nothing}
  - name: 乔迁礼，不要蜡烛
    turns:
      - {say: "闺蜜乔迁，帮我搭一套暖房礼，180美元以内，她家有猫所以别放蜡烛", plans: {max_total: 180, lacks: [candle]}}
      - {say: "整体能再便宜点不", plans: {cheaper_than: 1, lacks: [candle]}}
      - {say: "挺好看的，我发给我妈看看", asks: nothing}
  - name: 只要一件，不是方案
    turns:
      - {say: "露营用的睡袋推荐一下，100美元以内", shows: {category: Sleeping Bags, max_price: 100}}
      - {say: "不用给我配一整套，我就想看看油皮用的洗面奶", shows: {category: Cleansers}}
  - name: 还没有方案就要全部加购
    turns:
      - {say: "把整套方案都加到购物车"}
      - {say: "那给我配一套瑜伽入门装备，150美元", plans: {max_total: 150, has: [yoga mat]}}
      - {say: "我同事上次就是整套都买了，后来挺后悔的"}
  - name: 连续问尺码
    turns:
      - {say: "帮我配齐这两样：羊毛毛衣和瑜伽垫，合计200美元以内", plans: {max_total: 200, has: [sweater, yoga mat]}}
      - {say: "毛衣排最前面", plans: {first: sweater}}
      - {say: "都要了，加购吧", asks: clarification}
      - {say: "L码", asks: clarification}
      - {say: "紫色", cart: {skerrow-fisherman-sweater-l: 1, evenmoss-yoga-mat-purple: 1}}
