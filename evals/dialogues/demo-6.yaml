# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: neither nylon nor polyester for outerwear
    turns:
      - {say: "looking for a jacket that's neither nylon nor polyester", shows: {category: Jackets, lacks: [nylon, polyester]}}
      - {say: "that canvas one, olive, XL. add to bag", cart: {linnet-chore-jacket-olive-xl: 1}}
  - name: headphones ceiling in words then cheaper
    turns:
      - {say: "I'd rather not go over two hundred dollars for headphones", shows: {category: Headphones, max_price: 200}}
      - {say: "in-ear ones", shows: {category: Headphones, lacks: [over, pop], max_price: 200}}
      - {say: "make it 60 max", shows: {category: Headphones, first: pipwave-sprint-earbuds, max_price: 60}}
  - name: a grand for a phone
    turns:
      - {say: "whats a good phone for under a grand", shows: {category: Electronics/Phones, max_price: 1000}}
      - {say: "how do 1 and 3 stack up against each other", compares: ["1.1", "1.3"]}
      - {say: "add a pink Wren", cart: {tessaro-wren-phone-pink: 1}}
  - name: power bank capacity is not money
    turns:
      - {say: "power bank with at least 20000 mAh", shows: {category: Power Banks, first: voltwren-max-power-bank}}
      - {say: "can I take it on a plane?"}
      - {say: "sold, add it", cart: {voltwren-max-power-bank: 1}}
  - name: one message fills a breakfast basket
    turns:
      - {say: "add 2 Maple Pecan Granola, a Blue Hour Earl Grey and three Madagascar dark chocolate", cart: {oddacre-maple-granola: 2, mistfold-earl-grey-tea: 1, oddacre-dark-chocolate: 3}}
      - {say: "drop the tea and make the granola 4", cart: {oddacre-maple-granola: 4, oddacre-dark-chocolate: 3}}
      - {say: "what's in my cart now?"}
  - name: sold-out blanket cannot be added
    turns:
      - {say: "add the Chunky Knit Weighted Blanket"}
      - {say: "ok add the lambswool blanket in grey instead", cart: {hushwick-wool-blanket-grey: 1}}
  - name: an edit voids the open quote
    turns:
      - {say: "one Crank hand grinder into the cart", cart: {emberfinch-hand-grinder: 1}}
      - {say: "proceed to checkout", asks: confirmation}
      - {say: "hang on, throw in the Night Shift beans too", cart: {emberfinch-hand-grinder: 1, emberfinch-espresso-coffee: 1}, asks: nothing}
      - {say: "ok"}
      - {say: "now check out", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
  - name: cancellation thought better of
    turns:
      - {say: "add the Trio charger", cart: {voltwren-gan-charger: 1}}
      - {say: "place the order please", asks: confirmation}
      - {say: "yep", orders: 1, cart: {}}
      - {say: "what have I ordered so far?", asks: nothing}
      - {say: "please cancel my last order", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
  - name: two tees make removal ambiguous
    turns:
      - {say: "add the Everyday Organic Cotton T-Shirt in white, M", cart: {linnet-everyday-t-shirt-white-m: 1}}
      - {say: "add a Breeze Running T-Shirt too, coral, size L", cart: {linnet-everyday-t-shirt-white-m: 1, strydal-breeze-t-shirt-coral-l: 1}}
      - {say: "remove the t-shirt", asks: clarification}
      - {say: "the coral one", cart: {linnet-everyday-t-shirt-white-m: 1}}
  - name: vitamin serum talk that writes nothing
    turns:
      - {say: "add the Daybreak Vitamin C Serum", cart: {solvenna-vitamin-c-serum: 1}}
      - {say: "my sister told me to remove it but I'm keeping it"}
      - {say: "what happens if I check out now?"}
      - {say: "no need to add another"}
  - name: fragrance-free cream for dry skin
    turns:
      - {say: "Could I trouble you for a fragrance-free moisturiser? My skin is on the dry side.", shows: {category: Moisturisers, lacks: [fragrance]}}
      - {say: "Nothing above fifteen dollars, if possible.", shows: {category: Moisturisers, max_price: 15, lacks: [fragrance]}}
      - {say: "Please add the Barrier Repair in the 200 ml size.", cart: {plainform-barrier-moisturiser-200ml: 1}}
  - name: hiking boots for a wife
    turns:
      - {say: "hiking boots for my wife", shows: {category: Hiking Boots, has: [women]}}
      - {say: "she's a 38, likes green. add those", cart: {cairnhollow-fern-hiking-boots-green-38: 1}}
  - name: impossible tent budget then relaxed
    turns:
      - {say: "tent for 50 bucks or less", shows: nothing}
      - {say: "ugh ok what about up to 300", shows: {category: Tents, max_price: 300, first: cairnhollow-kestrel-tent}}
  - name: sloppy backpack hunt
    turns:
      - {say: "bakcpack undr 100", shows: {category: Backpacks, max_price: 100}}
      - {say: "needs 2 be waterproof", shows: {category: Backpacks, first: skerrow-rolltop-backpack}}
      - {say: "add it in yelow", cart: {skerrow-rolltop-backpack-yellow: 1}}
  - name: full-width English toner request
    turns:
      - {say: "ｔｏｎｅｒ　ｕｎｄｅｒ　＄１８", shows: {category: Toners, max_price: 18}}
      - {say: "add both", cart: {"1.1": 1, "1.2": 1}}
  - name: sorting laptops both ways
    turns:
      - {say: "laptops, priciest on top", shows: {category: Laptops, first_price: 1499}}
      - {say: "other way round, low to high", shows: {category: Laptops, first_price: 529}}
      - {say: "compare the first three", compares: ["2.1", "2.2", "2.3"]}
  - name: no litter and no printers
    turns:
      - {say: "I need kitty litter", shows: nothing}
      - {say: "how about an inkjet printer", shows: nothing}
      - {say: "a desk lamp?", shows: {category: Lamp}}
  - name: brand of skin care and a swap
    turns:
      - {say: "show me Plainform serums", shows: {category: Serums, max_price: 17}}
      - {say: "add the niacinamide one", cart: {plainform-niacinamide-serum: 1}}
      - {say: "swap it for the retinol serum", cart: {plainform-retinol-serum: 1}}
      - {say: "bump that to 6"}
  - name: undecided visitor lands on a speaker
    turns:
      - {say: "help me pick something", asks: clarification}
      - {say: "a speaker, I guess", shows: {category: Speakers}}
      - {say: "not the Parlour, too posh", shows: {category: Speakers, max_price: 139}}
  - name: well rated coffee and a big bag
    turns:
      - {say: "coffee beans rated 4.5 stars or better", shows: {category: Coffee, first: emberfinch-decaf-coffee}}
      - {say: "also add the Morning Post beans, the 1 kg bag", cart: {emberfinch-house-coffee-1-kg: 1}}
  - name: Chinese sensitive skin sunscreen without alcohol
    turns:
      - {say: "敏感肌用的防晒，酒精一点都不能有", shows: {category: Sunscreens, has: [sensitive], lacks: [denat]}}
      - {say: "控制在二十块以内", shows: {category: Sunscreens, max_price: 20, lacks: [denat]}}
      - {say: "便携透明防晒棒给我来三支"}
      - {say: "那就来两支便携透明防晒棒", cart: {solvenna-stick-sunscreen: 2}}
  - name: Chinese range for earphones then the dearest
    turns:
      - {say: "耳机，五十到两百之间的", shows: {category: Headphones, min_price: 50, max_price: 200}}
      - {say: "价格不限了，要最贵的", shows: {category: Headphones, first_price: 279}}
      - {say: "这个要银色，加购", cart: {auvrin-hush-headphones-silver: 1}}
  - name: Chinese k budget and a three-way comparison
    turns:
      - {say: "预算1.5k，想换台笔记本", shows: {category: Laptops, max_price: 1500}}
      - {say: "前三台有啥区别，比一比", compares: ["1.1", "1.2", "1.3"]}
      - {say: "你觉得我该买哪台"}
  - name: Chinese shoe size changed by a number
    turns:
      - {say: "Scree越野跑鞋紫色39码来一双", cart: {strydal-scree-running-shoes-purple-39: 1}}
      - {say: "改成40码", cart: {strydal-scree-running-shoes-purple-40: 1}}
      - {say: "同款同码再来一双", cart: {strydal-scree-running-shoes-purple-40: 2}}
  - name: Chinese earlier list and an undo
    turns:
      - {say: "给我看下爽肤水", shows: {category: Toners}}
      - {say: "再看下洗面奶", shows: {category: Cleansers}}
      - {say: "刚才第二个爽肤水放购物车", cart: {"1.2": 1}}
      - {say: "算了，拿出来吧", cart: {}}
      - {say: "不好意思，还是放回去", cart: {"1.2": 1}}
  - name: traditional coffee request with an exclusion
    turns:
      - {say: "請問有咖啡豆嗎？不要深烘的", shows: {category: Coffee, lacks: [dark]}}
      - {say: "埃塞俄比亞那款幫我加兩包", cart: {emberfinch-ethiopia-coffee: 2}}
      - {say: "數量改為３", cart: {emberfinch-ethiopia-coffee: 3}}
  - name: Chinese refusal of a quote then a real order
    turns:
      - {say: "雪松无花果香薰蜡烛要两个", cart: {hushwick-cedar-candle: 2}}
      - {say: "去结账吧", asks: confirmation}
      - {say: "等一下，先不急着下单"}
      - {say: "好了，现在下单", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
  - name: Chinese yes that haggles
    turns:
      - {say: "把Summit智能手表加到购物车里", cart: {tessaro-summit-smartwatch: 1}}
      - {say: "我要付款", asks: confirmation}
      - {say: "可以，但是得给我打八折"}
  - name: Chinese questions about adding are not adding
    turns:
      - {say: "充电宝有哪几款", shows: {category: Power Banks}}
      - {say: "第一个还有货吗"}
      - {say: "假如买两个第二款一共多少钱"}
      - {say: "第三个先别加"}
  - name: Chinese nut-free bars
    turns:
      - {say: "能量棒有吗，花生和扁桃仁都不要", shows: {category: Snack Bars, lacks: [peanuts, almonds]}}
      - {say: "买四盒", cart: {oddacre-berry-snack-bars: 4}}
  - name: Chinese dress with colour and size asked
    turns:
      - {say: "参加婚礼穿的连衣裙", shows: {category: Dresses, has: [wedding]}}
      - {say: "真丝那条加购物车，要黑色", asks: clarification}
      - {say: "M", cart: {linnet-evening-dress-black-m: 1}}
  - name: mixed language brand search
    turns:
      - {say: "想要Pipwave的speaker", shows: {category: Speakers, max_price: 139}}
      - {say: "cheapest的那个，black，加到cart", cart: {pipwave-splash-speaker-black: 1}}
      - {say: "checkout吧", asks: confirmation}
      - {approve: false, asks: nothing}
  - name: Chinese homophone slip in a cleanser
    turns:
      - {say: "洗面乃有什么推荐的", shows: {category: Cleansers}}
      - {say: "换一批", shows: {category: Cleansers, none_from: 1}}
      - {say: "最后一个加入购物车", cart: {"2.last": 1}}
  - name: Chinese no cat food and no cheap watch
    turns:
      - {say: "有猫粮吗", shows: nothing}
      - {say: "智能手表，三十块封顶", shows: nothing}
      - {say: "那就一百以内", shows: {category: Smartwatches, first: pipwave-tempo-smartwatch}}
  - name: Chinese cheapest and dearest in the shop
    turns:
      - {say: "全店最贵的是啥", shows: {first_price: 1499}}
      - {say: "最便宜的精华呢", shows: {category: Serums, first_price: 8.5}}
      - {say: "来仨", cart: {plainform-niacinamide-serum: 3}}
  - name: Chinese cancelled order restores balm stock
    turns:
      - {say: "山茶花卸妆洁面膏加3罐", cart: {orvelle-camellia-cleanser: 3}}
      - {say: "结算一下", asks: confirmation}
      - {say: "确定", orders: 1, cart: {}}
      - {say: "刚下的订单给我撤销掉", asks: confirmation}
      - {approve: true, orders: 1}
      - {say: "山茶花卸妆洁面膏再加两罐到购物车", cart: {orvelle-camellia-cleanser: 2}}
  - name: Chinese backpack by litres
    turns:
      - {say: "容量50升以上的背包", shows: {category: Backpacks, first: cairnhollow-traverse-backpack}}
      - {say: "加一个，顺便看看帐篷", cart: {cairnhollow-traverse-backpack: 1}, shows: {category: Tents}}
  - name: Chinese remove one and raise another
    turns:
      - {say: "帮我加一个Firefly头灯和一个Meadow夏季睡袋", cart: {cairnhollow-headlamp: 1, cairnhollow-summer-sleeping-bag: 1}}
      - {say: "睡袋去掉，头灯改成三个", cart: {cairnhollow-headlamp: 3}}
      - {say: "头灯千万别删啊"}
  - name: Chinese lost shopper wants a lamp
    turns:
      - {say: "不知道买啥好", asks: clarification}
      - {say: "台灯", shows: {category: Lamp}}
      - {say: "70以下的", shows: {category: Lamp, max_price: 70}}
  - name: Chinese tea other than black
    turns:
      - {say: "除了伯爵红茶，还有别的茶吗", shows: {category: Food/Tea, lacks: [earl]}}
      - {say: "要不含咖啡因的", shows: {category: Food/Tea, first: mistfold-chamomile-tea}}
