# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: chatty camper builds a kit
    turns:
      - {say: "so we're going camping next month and I just realised I don't own a sleeping bag lol", shows: {category: Sleeping Bags}}
      - {say: "whats the difference between the two", compares: ["1.1", "1.2"]}
      - {say: "i'll go with the less expensive one, 2 of them", cart: {cairnhollow-summer-sleeping-bag: 2}}
      - {say: "thats everything, ring me up", asks: confirmation}
      - {say: "go ahead", orders: 1, cart: {}}
  - name: sub-hundred earphones minus a style
    turns:
      - {say: "sub $100 headphones", shows: {category: Headphones, max_price: 100}}
      - {say: "no over-ear", shows: {category: Headphones, max_price: 100, lacks: [over]}}
      - {say: "2nd vs 1st?", compares: ["2.1", "2.2"]}
  - name: serum floor then a ceiling too
    turns:
      - {say: "serums that cost more than 15 dollars", shows: {category: Serums, min_price: 15}}
      - {say: "but no more than 30", shows: {category: Serums, min_price: 15, max_price: 30}}
      - {say: "without retinol", shows: {category: Serums, first: tidewell-hyaluronic-serum, lacks: [retinol]}}
  - name: shirts for the office then footwear
    turns:
      - {say: "a men's shirt I can wear to work, white", shows: {category: Shirt, option: {color: White}}}
      - {say: "right, on to hiking boots", shows: {category: Hiking Boots}}
      - {say: "Granite ones in size 44, add a pair", cart: {cairnhollow-granite-hiking-boots-44: 1}}
  - name: screen inches are not dollars
    turns:
      - {say: "13 inch laptop", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "add it to the cart", asks: clarification}
      - {say: "the 512 GB", cart: {kelvane-featherline-laptop-512gb: 1}}
  - name: a couple and half a dozen
    turns:
      - {say: "Add a couple of the Cica sheet masks", cart: {tidewell-cica-sheet-mask: 2}}
      - {say: "plus half a dozen Beeswax and Honey lip balms", cart: {tidewell-cica-sheet-mask: 2, fennow-honey-lip-balm: 6}}
      - {say: "one fewer lip balm", cart: {tidewell-cica-sheet-mask: 2, fennow-honey-lip-balm: 5}}
  - name: kettle colour swap blocked by stock
    turns:
      - {say: "3 black gooseneck kettles, add them please", cart: {kilnworth-gooseneck-kettle-black: 3}}
      - {say: "can you make them white instead"}
      - {say: "stay with black then, and set the quantity to one", cart: {kilnworth-gooseneck-kettle-black: 1}}
  - name: okay with a but approves nothing
    turns:
      - {say: "stick the Foundry 75 keyboard in my cart", cart: {kelvane-mechanical-keyboard: 1}}
      - {say: "finalise my order", asks: confirmation}
      - {say: "sure, provided I can return it for free"}
      - {say: "show my orders"}
  - name: cancelling only when told to
    turns:
      - {say: "add Milky Rice Toner", cart: {tidewell-rice-toner: 1}}
      - {say: "checkout pls", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "don't cancel it, I only want to see the order", asks: nothing}
      - {say: "on second thoughts do cancel the order", asks: confirmation}
      - {say: "yes", orders: 1, asks: nothing}
  - name: almost buying a watch
    turns:
      - {say: "smart watches", shows: {category: Smartwatches}}
      - {say: "I might get the second one later"}
      - {say: "would you add the first if you were me?"}
      - {say: "is the Summit waterproof"}
  - name: gluten-free granola and its short stock
    turns:
      - {say: "granola, gluten free", shows: {category: Granola, first: oddacre-cocoa-granola}}
      - {say: "gimme 4"}
      - {say: "gimme 2 of the Cocoa Buckwheat then", cart: {oddacre-cocoa-granola: 2}}
  - name: the yellow one among backpacks
    turns:
      - {say: "show backpacks", shows: {category: Backpacks}}
      - {say: "add the yellow one", cart: {skerrow-rolltop-backpack-yellow: 1}}
      - {say: "and the Lark in blue", cart: {skerrow-rolltop-backpack-yellow: 1, cairnhollow-lark-backpack-blue: 1}}
      - {say: "scrap everything in the cart", cart: {}, asks: nothing}
  - name: polite request for things not stocked
    turns:
      - {say: "Good afternoon. Would you happen to stock electric guitars?", shows: nothing}
      - {say: "No matter. A mechanical keyboard, perhaps?", shows: {category: Keyboards}}
  - name: running shoes below the cheapest price
    turns:
      - {say: "runing shoes less then 80", shows: nothing}
      - {say: "fine, 130", shows: {category: Running Shoes, max_price: 130}}
      - {say: "in size 45", shows: {category: Running Shoes, option: {size: "45"}, max_price: 130}}
  - name: sun cream factor is not a budget
    turns:
      - {say: "SPF 50 sun cream, cheapest first", shows: {category: Sunscreens, first_price: 16}}
      - {say: "i cant use anything with avobenzone", shows: {category: Sunscreens, lacks: [avobenzone]}}
  - name: around a price for a phone
    turns:
      - {say: "phone, somewhere around 600", shows: {category: Electronics/Phones, first: tessaro-wren-phone}}
      - {say: "add the Wren", asks: clarification}
      - {say: "Blue please", cart: {tessaro-wren-phone-blue: 1}}
  - name: opening with nothing in mind
    turns:
      - {say: "hey can u recommend anything", asks: clarification}
      - {say: "chocolate", shows: {category: Chocolate}}
      - {say: "one of each", cart: {"2.1": 1, "2.2": 1}}
  - name: ordinal beside a count
    turns:
      - {say: "face cleansers for oily skin", shows: {category: Cleansers, has: [oily]}}
      - {say: "4 of the 3rd", cart: {"1.3": 4}}
      - {say: "replace those with one of the first", cart: {"1.1": 1}}
  - name: English with a Chinese product word
    turns:
      - {say: "any 防晒霜 under thirty dollars?", shows: {category: Sunscreens, max_price: 30}}
      - {say: "put number 2 in the cart and show me masks", cart: {"1.2": 1}, shows: {category: Masks}}
  - name: top of the range and bottom of the shelf
    turns:
      - {say: "show me the highest priced moisturiser you have", shows: {category: Moisturisers, first_price: 285}}
      - {say: "yikes. cheapest one?", shows: {category: Moisturisers, first_price: 11.5}}
      - {say: "yeah add that", cart: {solvenna-aloe-moisturiser: 1}}
  - name: Chinese chatty gift of a watch
    turns:
      - {say: "下周我爸生日，想送他一块智能手表，别超过三百", shows: {category: Smartwatches, max_price: 300}}
      - {say: "这俩哪里不一样", compares: ["1.1", "1.2"]}
      - {say: "贵的那块要黑色，放购物车吧", cart: {tessaro-halo-smartwatch-black: 1}}
  - name: Chinese one hundred and a half for speakers
    turns:
      - {say: "音箱 一百五以下", shows: {category: Speakers, max_price: 150}}
      - {say: "要能防水的", shows: {category: Speakers, first: pipwave-splash-speaker}}
      - {say: "橙色来一个", cart: {pipwave-splash-speaker-orange: 1}}
  - name: Chinese huge budget in wan
    turns:
      - {say: "电脑预算1万，笔记本，贵的排前面", shows: {category: Laptops, first_price: 1499}}
      - {say: "算了，六百以内就行", shows: {category: Laptops, first: kelvane-campus-laptop, max_price: 600}}
  - name: Chinese dry skin cream without fragrance
    turns:
      - {say: "干皮，秋冬用什么面霜好", shows: {category: Moisturisers, has: [dry]}}
      - {say: "我对香精过敏", shows: {category: Moisturisers, has: [dry], lacks: [fragrance]}}
      - {say: "屏障修护那款加购物车", asks: clarification}
      - {say: "75ml", cart: {plainform-barrier-moisturiser-75ml: 1}}
  - name: Chinese sweater size out of stock
    turns:
      - {say: "渔夫绞花毛衣L码加一件", cart: {skerrow-fisherman-sweater-l: 1}}
      - {say: "换S码"}
      - {say: "那换M码", cart: {skerrow-fisherman-sweater-m: 1}}
      - {say: "改成五件"}
  - name: traditional full-width power bank journey
    turns:
      - {say: "行動電源，５０元以內", shows: {category: Power Banks, max_price: 50}}
      - {say: "比較一下這兩個", compares: ["1.1", "1.2"]}
      - {say: "第二個放進購物車", cart: {"1.2": 1}}
      - {say: "把它刪掉", cart: {}}
  - name: Chinese cancellation declined in words
    turns:
      - {say: "麻烦加一袋枫糖碧根果烤燕麦片", cart: {oddacre-maple-granola: 1}}
      - {say: "就这些，下单", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "我之前买过什么", asks: nothing}
      - {say: "取消订单", asks: confirmation}
      - {say: "不了，留着吧", orders: 1, asks: nothing}
  - name: Chinese quote goes stale after a quantity change
    turns:
      - {say: "大米柔润爽肤水加购物车", cart: {tidewell-rice-toner: 1}}
      - {say: "结账", asks: confirmation}
      - {say: "等下，数量改成2", cart: {tidewell-rice-toner: 2}, asks: nothing}
      - {say: "确认"}
  - name: Chinese consent only if it ships tomorrow
    turns:
      - {say: "Sprint运动耳机我要了", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "帮我下单吧", asks: confirmation}
      - {say: "行，前提是明天能发货"}
  - name: Chinese hearsay about serum writes nothing
    turns:
      - {say: "有啥精华液", shows: {category: Serums}}
      - {say: "朋友让我买第一个，我还没想好"}
      - {say: "第二个孕妇能用不"}
      - {say: "怎么把东西加到购物车？"}
      - {say: "我没说要下单哦", asks: nothing}
  - name: Chinese one of each tea then one removed
    turns:
      - {say: "来点茶看看", shows: {category: Food/Tea}}
      - {say: "三款各加一份", cart: {"1.1": 1, "1.2": 1, "1.3": 1}}
      - {say: "洋甘菊的不要了", cart: {mistfold-longjing-tea: 1, mistfold-earl-grey-tea: 1}}
  - name: Chinese trousers for a boyfriend
    turns:
      - {say: "给男朋友挑条长裤", shows: {category: Trousers, has: [men]}}
      - {say: "藏青色M码，加两条", cart: {linnet-chino-trousers-navy-m: 2}}
  - name: Chinese battery hours are not a price
    turns:
      - {say: "续航40小时以上的耳机", shows: {category: Headphones, first: pipwave-metro-headphones}}
      - {say: "黑色的加6个"}
      - {say: "黑色的Metro加4个", cart: {pipwave-metro-headphones-black: 4}}
  - name: Chinese no washing machine and no cheap boots
    turns:
      - {say: "想买台洗衣机", shows: nothing}
      - {say: "登山鞋呢，一百以内", shows: nothing}
      - {say: "不限价格了", shows: {category: Hiking Boots}}
  - name: mixed language cleanser with capitals
    turns:
      - {say: "CLEANSER推荐一下，oily skin，不要tea tree", shows: {category: Cleansers, has: [oily], lacks: [tree]}}
      - {say: "第1个和last one比较下", compares: ["1.1", "1.last"]}
  - name: Chinese jackets constraints add up and change
    turns:
      - {say: "有外套吗", shows: {category: Jackets}}
      - {say: "女款的，黑色", shows: {category: Jackets, option: {color: Black}, has: [women]}}
      - {say: "颜色换成红的", shows: {category: Jackets, option: {color: Red}}}
      - {say: "Ember羽绒服红色M码加入购物车", cart: {skerrow-ember-down-jacket-red-m: 1}}
  - name: Chinese sold-out gift box then a substitute
    turns:
      - {say: "海盐焦糖夹心巧克力礼盒加一盒"}
      - {say: "那加两块烤榛果牛奶巧克力", cart: {oddacre-hazelnut-chocolate: 2}}
  - name: Chinese browsing ends with a grinder
    turns:
      - {say: "帮我挑个东西呗", asks: clarification}
      - {say: "咖啡磨豆机", shows: {category: Grinder}}
      - {say: "手摇的那台加购", cart: {emberfinch-hand-grinder: 1}}
      - {say: "换成电动那台", cart: {emberfinch-electric-grinder: 1}}
  - name: Chinese brand exclusion for earphones
    turns:
      - {say: "耳机，Pipwave这个牌子的不考虑", shows: {category: Headphones, min_price: 169}}
      - {say: "从便宜到贵排一下", shows: {category: Headphones, first_price: 169}}
  - name: Chinese slip in sunscreen and a tilde range
    turns:
      - {say: "防晒双 15~25块", shows: {category: Sunscreens, min_price: 15, max_price: 25}}
      - {say: "倒数第一个来一支", cart: {"1.last": 1}}
      - {say: "购物车里现在有啥"}
