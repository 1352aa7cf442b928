# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: beach trip sunscreen
    turns:
      - {say: "Off to the beach next week so I need sunscreen", shows: {category: Sunscreens}}
      - {say: "alcohol-free ones only", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "the last one will do, one of those", cart: {"2.last": 1}}
  - name: gaming laptop in slang
    turns:
      - {say: "got about 1.5k max to blow on a gaming laptop", shows: {category: Laptops, max_price: 1500}}
      - {say: "Vector 15, add it", cart: {kelvane-vector-laptop: 1}}
      - {say: "ring me up", asks: confirmation}
      - {approve: false, asks: nothing}
  - name: three serums side by side
    turns:
      - {say: "SERUMS", shows: {category: Serums}}
      - {say: "put 1, 2 and 3 side by side for me", compares: ["1.1", "1.2", "1.3"]}
      - {say: "just tell me the best pick"}
  - name: named phones compared
    turns:
      - {say: "Wren Compact Phone vs Meridian Pro Phone", compares: [tessaro-wren-phone, tessaro-meridian-phone]}
      - {say: "I'll go with the Wren in pink", cart: {tessaro-wren-phone-pink: 1}}
  - name: question before buying a mug
    turns:
      - {say: "Is the Speckled Stoneware Mug ok in the dishwasher?"}
      - {say: "lovely, add two in cream", cart: {kilnworth-stoneware-mug-cream: 2}}
      - {say: "plus a navy one", cart: {kilnworth-stoneware-mug-cream: 2, kilnworth-stoneware-mug-navy: 1}}
  - name: sold out size then another
    turns:
      - {say: "add the Fisherman Cable Wool Sweater, size S"}
      - {say: "oh. add it in M instead", cart: {skerrow-fisherman-sweater-m: 1}}
  - name: jacket constraints pile up
    turns:
      - {say: "looking for a jacket", shows: {category: Jackets}}
      - {say: "has to come in red", shows: {category: Jackets, option: {color: Red}}}
      - {say: "and I can't go above 120", shows: {category: Jackets, option: {color: Red}, max_price: 120}}
  - name: neither fragrance nor shea
    turns:
      - {say: "I'd like a moisturiser with neither fragrance nor shea butter", shows: {category: Moisturisers, lacks: [fragrance, shea]}}
      - {say: "keep it below fifteen dollars", shows: {category: Moisturisers, lacks: [fragrance, shea], max_price: 15}}
  - name: floor price for headphones
    turns:
      - {say: "want proper headphones, at least $150", shows: {category: Headphones, min_price: 150}}
      - {say: "no in-ear ones", shows: {category: Headphones, min_price: 150, lacks: [earbuds]}}
  - name: remove and restore a mask
    turns:
      - {say: "face masks?", shows: {category: Masks}}
      - {say: "one of each please", cart: {fennow-charcoal-mask: 1, tidewell-cica-sheet-mask: 1}}
      - {say: "take the charcoal one off", cart: {tidewell-cica-sheet-mask: 1}}
      - {say: "oops no, put it back", cart: {fennow-charcoal-mask: 1, tidewell-cica-sheet-mask: 1}}
  - name: ambiguous kettle gets a question
    turns:
      - {say: "show me kettles", shows: {category: Kettle}}
      - {say: "add the kettle", asks: clarification}
  - name: late addition needs a new quote
    turns:
      - {say: "pop the Crank Hand Coffee Grinder in my bag", cart: {emberfinch-hand-grinder: 1}}
      - {say: "let's check out", asks: confirmation}
      - {say: "hang on, add Night Shift Dark Roast too", cart: {emberfinch-hand-grinder: 1, emberfinch-espresso-coffee: 1}, asks: nothing}
      - {say: "now checkout", asks: confirmation}
      - {say: "go ahead", orders: 1, cart: {}}
  - name: dearest thing in the shop
    turns:
      - {say: "Out of curiosity, what costs the most in the whole store?", shows: {first_price: 1499}}
      - {say: "ha. cheapest keyboard?", shows: {category: Keyboards, first_price: 42}}
  - name: backpack colour in a short answer
    turns:
      - {say: "i'll buy the Lark 20 L Day Backpack", asks: clarification}
      - {say: "orange i think", cart: {cairnhollow-lark-backpack-orange: 1}}
      - {say: "whats in my cart now"}
  - name: atomic pan swap
    turns:
      - {say: "Please add the Ceramic Non-Stick Frying Pan", cart: {kilnworth-nonstick-pan: 1}}
      - {say: "Replace it with the 30 cm Cast Iron Frying Pan", cart: {kilnworth-cast-iron-pan-30cm: 1}}
  - name: cancellation thought better of
    turns:
      - {say: "add 2 Beeswax and Honey Lip Balm", cart: {fennow-honey-lip-balm: 2}}
      - {say: "checkout pls", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "cancel my last order", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
      - {say: "what have I ordered so far?", orders: 1}
  - name: impossible watch then relaxed
    turns:
      - {say: "smartwatch 4 under 30", shows: nothing}
      - {say: "ok up to 60 then", shows: {category: Smartwatches, max_price: 60}}
      - {say: "sold, add it", cart: {pipwave-tempo-smartwatch: 1}}
  - name: add and search in one breath
    turns:
      - {say: "Need a portable charger, a power bank I mean", shows: {category: Power Banks}}
      - {say: "add number two and then show me tents", cart: {"1.2": 1}, shows: {category: Tents}}
  - name: shirt for the office
    turns:
      - {say: "my husband needs a shirt for work, cotton", shows: {category: Shirt, has: [cotton]}}
      - {say: "the Oxford in blue, he's an XL, add it", cart: {linnet-oxford-shirt-blue-xl: 1}}
  - name: half a dozen chocolate bars
    turns:
      - {say: "half a dozen of the Madagascar 72% Dark Chocolate into the cart", cart: {oddacre-dark-chocolate: 6}}
      - {say: "one less", cart: {oddacre-dark-chocolate: 5}}
  - name: dry skin cream with exclusion in Chinese
    turns:
      - {say: "换季脸干，求推荐面霜", shows: {category: Moisturisers}}
      - {say: "别带香精的", shows: {category: Moisturisers, lacks: [fragrance]}}
      - {say: "三十以内就行", shows: {category: Moisturisers, lacks: [fragrance], max_price: 30}}
  - name: running shoe size is no quantity in Chinese
    turns:
      - {say: "Flint 男款碳板竞速跑鞋，41码的来一双", cart: {strydal-flint-running-shoes-41: 1}}
      - {say: "小了，改43码", cart: {strydal-flint-running-shoes-43: 1}}
  - name: compare two by name in Chinese
    turns:
      - {say: "帮我比比 Halo 和 Summit 这两块手表", compares: [tessaro-halo-smartwatch, tessaro-summit-smartwatch]}
      - {say: "哪个更值得入手"}
      - {say: "那就Summit吧，加购", cart: {tessaro-summit-smartwatch: 1}}
  - name: price floor then range in Chinese
    turns:
      - {say: "两百以上的耳机", shows: {category: Headphones, min_price: 200}}
      - {say: "太贵了，还是看看50到100之间的", shows: {category: Headphones, min_price: 50, max_price: 100}}
  - name: first and last serum in Chinese
    turns:
      - {say: "精华液有什么推荐的呀", shows: {category: Serums}}
      - {say: "第一个和最后一个各来一瓶", cart: {"1.1": 1, "1.last": 1}}
      - {say: "买单", asks: confirmation}
      - {say: "确认下单", orders: 1, cart: {}}
  - name: bottle colour asked in Chinese
    turns:
      - {say: "我要一个 Wellspring 不锈钢保温水杯，加购物车", asks: clarification}
      - {say: "黑的", cart: {evenmoss-water-bottle-black: 1}}
      - {say: "再来个白色的", cart: {evenmoss-water-bottle-black: 1, evenmoss-water-bottle-white: 1}}
  - name: dress colour filter in Chinese
    turns:
      - {say: "想给老婆挑条连衣裙", shows: {category: Dresses}}
      - {say: "有红色的不", shows: {category: Dresses, option: {color: Red}}}
  - name: question about the tent in Chinese
    turns:
      - {say: "Kestrel 双人轻量徒步帐篷有多重？"}
      - {say: "行，来一顶", cart: {cairnhollow-kestrel-tent: 1}}
      - {say: "现在一共多少钱"}
  - name: checkout declined then resumed in Chinese
    turns:
      - {say: "静夜洋甘菊花草茶加两盒", cart: {mistfold-chamomile-tea: 2}}
      - {say: "结算一下", asks: confirmation}
      - {say: "等等，先不买了", asks: nothing}
      - {say: "想好了，提交订单", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: earlier list of power banks in Chinese
    turns:
      - {say: "充电宝", shows: {category: Power Banks}}
      - {say: "键盘也看下", shows: {category: Keyboards}}
      - {say: "刚才第二个充电宝帮我加上", cart: {"1.2": 1}}
  - name: ten thousand budget laptop in Chinese
    turns:
      - {say: "预算1万，想配台笔记本", shows: {category: Laptops, max_price: 10000}}
      - {say: "按价格从低到高排", shows: {category: Laptops, first_price: 529}}
  - name: coffee bag size in Chinese
    turns:
      - {say: "晨报拼配中烘咖啡豆要1kg装的，一袋", cart: {emberfinch-house-coffee-1-kg: 1}}
      - {say: "再多加一袋", cart: {emberfinch-house-coffee-1-kg: 2}}
  - name: sold out colour of case in Chinese
    turns:
      - {say: "黑色的亲肤硅胶磁吸手机壳加一个"}
      - {say: "那加红色的吧", cart: {tessaro-phone-case-red: 1}}
  - name: jacket except down in Chinese
    turns:
      - {say: "除了羽绒服，还有什么外套", shows: {category: Jackets, lacks: [down]}}
      - {say: "不超过一百的", shows: {category: Jackets, lacks: [down], max_price: 100}}
  - name: traditional cart flow in Chinese
    turns:
      - {say: "我想看爽膚水", shows: {category: Toners}}
      - {say: "把第２個放進購物車", cart: {"1.2": 1}}
      - {say: "幫我結帳", asks: confirmation}
      - {say: "確認", orders: 1, cart: {}}
  - name: unsold pet food then granola in Chinese
    turns:
      - {say: "有猫粮卖不", shows: nothing}
      - {say: "好吧，麦片呢", shows: {category: Granola}}
  - name: two edits in one message in Chinese
    turns:
      - {say: "加购一个 Firefly 400 充电式头灯和一个 Meadow 夏季信封式睡袋", cart: {cairnhollow-headlamp: 1, cairnhollow-summer-sleeping-bag: 1}}
      - {say: "头灯删掉，睡袋改成3个", cart: {cairnhollow-summer-sleeping-bag: 3}}
  - name: impossible backpack lifted in Chinese
    turns:
      - {say: "双肩包，二十块钱以内", shows: nothing}
      - {say: "不限价格了", shows: {category: Backpacks}}
  - name: sensitive skin sunscreen compared in Chinese
    turns:
      - {say: "敏感肌能用的防晒霜", shows: {category: Sunscreens, has: [sensitive]}}
      - {say: "一和二对比下", compares: ["1.1", "1.2"]}
      - {say: "要便宜的那个", cart: {solvenna-stick-sunscreen: 1}}
  - name: cancellation declined in Chinese
    turns:
      - {say: "雪松无花果香薰蜡烛来俩", cart: {hushwick-cedar-candle: 2}}
      - {say: "我要付款", asks: confirmation}
      - {say: "可以", orders: 1, cart: {}}
      - {say: "刚下的订单不想要了，取消", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
