# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  # English
  - name: a hiker describes her boots and takes a pair
    turns:
      - {say: "Off to the Lake District next month, so I'm on the hunt for women's hiking boots", shows: {category: Hiking Boots, has: [Women]}, asks: nothing}
      - {say: "are the Fern ones waterproof?"}
      - {say: "great, I'll have them in green, 39", cart: {cairnhollow-fern-hiking-boots-green-39: 1}}
      - {say: "and a grey pair in 40 for my sister", cart: {cairnhollow-fern-hiking-boots-green-39: 1, cairnhollow-fern-hiking-boots-grey-40: 1}}
      - {say: "remove the green ones", cart: {cairnhollow-fern-hiking-boots-grey-40: 1}}
  - name: budgets in slang and symbols
    turns:
      - {say: "laptop, nothing over a grand", shows: {category: Laptops, max_price: 1000}}
      - {say: "power bank <$35", shows: {category: Power Banks, max_price: 35}}
      - {say: "jackets from ninety to one hundred and eighty dollars", shows: {category: Jackets, min_price: 90, max_price: 180}}
      - {say: "a fancy moisturiser, 100+", shows: {category: Moisturisers, min_price: 100}}
  - name: litres and inches and hours are measures
    turns:
      - {say: "backpack that holds over 50 litres", shows: {category: Backpacks, first: cairnhollow-traverse-backpack}}
      - {say: "I have tiny hands, any phone with a screen below 6 inches?", shows: {category: Phones, first: tessaro-wren-phone}}
      - {say: "headphones w/ at least 45 hours of battery", shows: {category: Headphones, first: pipwave-metro-headphones}}
  - name: ordering by price and popularity and rating
    turns:
      - {say: "list your cleansers, price high to low", shows: {category: Cleansers, first_price: 68}}
      - {say: "now lowest first", shows: {category: Cleansers, first_price: 9}}
      - {say: "what's your best-selling serum", shows: {category: Serums, first: plainform-niacinamide-serum}}
      - {say: "and the highest rated tea?", shows: {category: Food/Tea, first: mistfold-longjing-tea}}
  - name: free-from sun cream with a second exclusion
    turns:
      - {say: "alcohol-free sun cream pls", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "zinc oxide makes me look like a ghost so none of that either", shows: {category: Sunscreens, lacks: [alcohol, zinc]}}
      - {say: "keep it below fifteen dollars", shows: {category: Sunscreens, lacks: [alcohol, zinc], max_price: 15}}
      - {say: "sold! stick two in my cart", cart: {plainform-matte-sunscreen: 2}}
  - name: a negation covers only its own word
    turns:
      - {say: "not silk, but I do want a dress for a party", shows: {category: Dresses, has: [Party], lacks: [silk]}}
      - {say: "then a frying pan without any cast iron", shows: {category: Frying Pan, lacks: [iron]}}
  - name: a skin type is corrected and a cap is raised
    turns:
      - {say: "cleanser 4 oily skin, max 16", shows: {category: Cleansers, has: [Oily], max_price: 16}}
      - {say: "sorry I meant dry skin", shows: {category: Cleansers, has: [Dry], max_price: 16}}
      - {say: "I could stretch to 30", shows: {category: Cleansers, has: [Dry], max_price: 30}}
      - {say: "moving on, tents", shows: {category: Tents}}
  - name: turning one watch down for something less dear
    turns:
      - {say: "tell me about the Summit GPS Smartwatch"}
      - {say: "nah not that one, what other smartwatches are there", shows: {category: Smartwatches, lacks: [Summit]}}
      - {say: "something that costs less than the Halo", shows: {category: Smartwatches, max_price: 248}}
  - name: a three way comparison and a counted pick
    turns:
      - {say: "snack bars", shows: {category: Snack Bars}}
      - {say: "put all three side by side for me", compares: ["1.1", "1.2", "1.3"]}
      - {say: "help me decide"}
      - {say: "2nd one x4 please", cart: {"1.2": 4}}
      - {say: "that's too many, knock it down to 2", cart: {"1.2": 2}}
  - name: picked by colour and then more like it
    turns:
      - {say: "do you do sleeping bags", shows: {category: Sleeping Bags}}
      - {say: "chuck the blue one in the cart", cart: {cairnhollow-summer-sleeping-bag: 1}}
      - {say: "let me browse sunscreens", shows: {category: Sunscreens}}
      - {say: "anything similar to the second?", shows: {category: Sunscreens}}
  - name: a swap to something sold out keeps the old line
    turns:
      - {say: "Please add the Sprint Sport Earbuds.", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "Replace them with the Dot Wireless Earbuds."}
      - {say: "In that case, exchange the Sprint for the Pebble Pro in white.", cart: {auvrin-pebble-earbuds-white: 1}}
      - {say: "Kindly delete everything from my cart.", cart: {}, asks: nothing}
  - name: stock is counted per size and colour
    turns:
      - {say: "add 4 black Everyday Organic Cotton T-Shirts in medium"}
      - {say: "ok add 4 of that t-shirt in black, large", cart: {linnet-everyday-t-shirt-black-l: 4}}
      - {say: "change the quantity to 40"}
  - name: talk of buying is not buying
    turns:
      - {say: "I nearly bought the Block Party Speaker last week lol"}
      - {say: "should I add the Trio charger or is it overkill?"}
      - {say: "go on then, add the Trio charger", cart: {voltwren-gan-charger: 1}}
      - {say: "what happens if I clear my cart"}
      - {say: "no need to add another"}
      - {say: "is it safe to check out on here?"}
  - name: a hedged approval then a clean one
    turns:
      - {say: "2x Madagascar dark chocolate in the basket", cart: {oddacre-dark-chocolate: 2}}
      - {say: "checkout pls", asks: confirmation}
      - {say: "sure but only if there's no shipping fee"}
      - {say: "never mind that, take me to checkout again", asks: confirmation}
      - {say: "yep, go ahead", orders: 1, cart: {}}
  - name: order history and a cancellation thought better of
    turns:
      - {say: "add the Quiet Slim Keyboard and check out", cart: {voltwren-slim-keyboard: 1}, asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "what have I ordered so far?", asks: nothing}
      - {say: "call off my last order please", asks: confirmation}
      - {say: "no, keep it", orders: 1, asks: nothing}
  - name: misspellings and full-width Latin and a Chinese noun
    turns:
      - {say: "bluetooth speeker undr 60", shows: {category: Speakers, max_price: 60}}
      - {say: "ＬＡＰＴＯＰ ｕｎｄｅｒ ６００", shows: {category: Laptops, max_price: 600}}
      - {say: "DO YOU HAVE ANY 面膜 FOR SENSITIVE SKIN", shows: {category: Masks, has: [Sensitive]}}
  - name: a gift giver who does not mind
    turns:
      - {say: "gotta buy a present, zero ideas", asks: clarification}
      - {say: "honestly I don't mind"}
      - {say: "she drinks a lot of tea, show me that", shows: {category: Food/Tea}, asks: nothing}
  - name: nothing fits three different ways
    turns:
      - {say: "I'm looking for an electric guitar", shows: nothing}
      - {say: "ok a gaming laptop for no more than $400", shows: nothing}
      - {say: "what if I went up to 1,300", shows: {category: Laptops, max_price: 1300, first: kelvane-vector-laptop}}
      - {say: "any running shoes in size 49?", shows: nothing}
  - name: accessories are not the things they fit
    turns:
      - {say: "a bag for my laptop", shows: {category: Laptop Bag}}
      - {say: "add it to my cart", asks: clarification}
      - {say: "navy", cart: {voltwren-laptop-bag-navy: 1}}
      - {say: "need a red phone case as well, what've you got", shows: {category: Phone Case, option: {color: Red}}}
  - name: a brand of serum and an undone removal
    turns:
      - {say: "which serums does Tidewell make", shows: {category: Serums, first: tidewell-hyaluronic-serum}}
      - {say: "add the Deep Drink serum & a couple of the Cica sheet masks", cart: {tidewell-hyaluronic-serum: 1, tidewell-cica-sheet-mask: 2}}
      - {say: "I don't want the serum anymore", cart: {tidewell-cica-sheet-mask: 2}}
      - {say: "argh, changed my mind, add it back", cart: {tidewell-hyaluronic-serum: 1, tidewell-cica-sheet-mask: 2}}
  # Chinese
  - name: a jacket for a husband through to payment
    turns:
      - {say: "你好呀，想给老公挑件爬山穿的防水外套", shows: {category: Jackets, first: cairnhollow-ridge-shell-jacket}, asks: nothing}
      - {say: "Ridge那件，蓝色XL，来一件", cart: {cairnhollow-ridge-shell-jacket-blue-xl: 1}}
      - {say: "我要付款", asks: confirmation}
      - {say: "嗯，确认下单", orders: 1, cart: {}}
  - name: colloquial Chinese budgets of every shape
    turns:
      - {say: "两百五以下的智能手表", shows: {category: Smartwatches, max_price: 250}}
      - {say: "背包有没有八十块上下的", shows: {category: Backpacks, min_price: 50, max_price: 120}}
      - {say: "笔记本电脑，1k起步，别超过1万", shows: {category: Laptops, min_price: 1000, max_price: 10000}}
      - {say: "洗面奶15~25元", shows: {category: Cleansers, min_price: 15, max_price: 25}}
  - name: memory and millilitres beside a price
    turns:
      - {say: "内存32G的笔记本电脑，一千五能拿下吗", shows: {category: Laptops, max_price: 1500, first: kelvane-atelier-laptop}}
      - {say: "洗面奶要大瓶的，250毫升以上", shows: {category: Cleansers, first: plainform-daily-cleanser}}
  - name: dearest and cheapest and best selling in Chinese
    turns:
      - {say: "全店最贵的是啥", shows: {first_price: 1499}}
      - {say: "防晒里头最便宜的呢", shows: {category: Sunscreens, first_price: 14}}
      - {say: "销量最高的咖啡豆是哪款", shows: {category: Food/Coffee, first: emberfinch-house-coffee}}
      - {say: "音箱，评分4.2以上的", shows: {category: Speakers, first: auvrin-shelf-speaker}}
  - name: two excluded ingredients and a kept skin type
    turns:
      - {say: "油性皮肤用的洁面，水杨酸和茶树都不要", shows: {category: Cleansers, has: [Oily], lacks: [salicylic, tree]}}
      - {say: "还得敏感肌能用", shows: {category: Cleansers, has: [Sensitive], lacks: [salicylic, tree]}}
      - {say: "行，晨雾那款拿一支", cart: {tidewell-amino-cleanser: 1}}
  - name: a nut allergy and no leather in Chinese
    turns:
      - {say: "孩子坚果过敏，早餐麦片有合适的吗", shows: {category: Granola, lacks: [pecans, pecan]}}
      - {say: "另外找双登山鞋，真皮的不考虑", shows: nothing}  # the only others are suede
  - name: a Chinese budget is tightened and abandoned
    turns:
      - {say: "头戴式耳机，两百块钱以里", shows: {category: Headphones, max_price: 200}}
      - {say: "得带降噪", shows: {category: Headphones, has: [Cancelling], max_price: 200}}
      - {say: "压到二十行不行", shows: nothing}
      - {say: "好吧，价格不限了", shows: {category: Headphones, has: [Cancelling]}}
  - name: further cleansers and ones like the first in Chinese
    turns:
      - {say: "看下洁面产品", shows: {category: Cleansers}}
      - {say: "还有别的没", shows: {category: Cleansers, none_from: 1}}
      - {say: "最后那个帮我加购一下", cart: {"2.last": 1}}
      - {say: "有跟第一个差不多的吗", shows: {category: Cleansers}}
  - name: two tents weighed up and both taken
    turns:
      - {say: "周末去露营，缺个帐篷", shows: {category: Tents}}
      - {say: "这俩对比下", compares: ["1.1", "1.2"]}
      - {say: "纠结死了，选哪个好"}
      - {say: "不纠结了，两个都要，各一顶", cart: {cairnhollow-kestrel-tent: 1, cairnhollow-family-tent: 1}}
      - {say: "绿色那顶还是去掉吧", cart: {cairnhollow-kestrel-tent: 1}}
  - name: a Chinese grocery list edited in bulk
    turns:
      - {say: "蓝调伯爵红茶两盒、马达加斯加黑巧克力三块，都放购物车", cart: {mistfold-earl-grey-tea: 2, oddacre-dark-chocolate: 3}}
      - {say: "巧克力少一块", cart: {mistfold-earl-grey-tea: 2, oddacre-dark-chocolate: 2}}
      - {say: "红茶删了，再添一袋枫糖碧根果烤燕麦片", cart: {oddacre-dark-chocolate: 2, oddacre-maple-granola: 1}}
      - {say: "车里的东西统统不要了", cart: {}, asks: nothing}
  - name: a Chinese shoe size is not a count
    turns:
      - {say: "Flint碳板跑鞋42的给我加一下", cart: {strydal-flint-running-shoes-42: 1}}
      - {say: "换44码"}
      - {say: "那改43码好了", cart: {strydal-flint-running-shoes-43: 1}}
      - {say: "同款同码再来一双", cart: {strydal-flint-running-shoes-43: 2}}
  - name: a colour is asked for and white kettles run short
    turns:
      - {say: "温控细口手冲电热水壶加入购物车", asks: clarification}
      - {say: "白的吧", cart: {kilnworth-gooseneck-kettle-white: 1}}
      - {say: "数量改为六个"}
      - {say: "改成俩总行了吧", cart: {kilnworth-gooseneck-kettle-white: 2}}
  - name: hearsay and how-to questions in Chinese write nothing
    turns:
      - {say: "同事让我买那个Foundry机械键盘，我还在犹豫"}
      - {say: "先别往购物车里加哈"}
      - {say: "静音超薄蓝牙键盘倒是可以，加一个", cart: {voltwren-slim-keyboard: 1}}
      - {say: "购物车里的东西咋删除啊"}
      - {say: "假如今天下单，哪天能到"}
  - name: a Chinese approval with a change is no approval
    turns:
      - {say: "大米柔润爽肤水我要一瓶，加购", cart: {tidewell-rice-toner: 1}}
      - {say: "帮我下单", asks: confirmation}
      - {say: "能打八折的话就确认"}
      - {say: "不打折也罢，结算一下", asks: confirmation}
      - {say: "等等，先不买了", asks: nothing}
      - {say: "好"}
  - name: sun sticks sell out and return on cancelling
    turns:
      - {say: "便携透明防晒棒，加两支", cart: {solvenna-stick-sunscreen: 2}}
      - {say: "可以结账了", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "买错了，撤销刚才的订单", asks: confirmation}
      - {say: "是的", orders: 1, asks: nothing}
      - {say: "重新加一支便携透明防晒棒", cart: {solvenna-stick-sunscreen: 1}}
  - name: a traditional character shopper orders and looks it up
    turns:
      - {say: "想找無線鍵盤，預算５０以內", shows: {category: Keyboards, max_price: 50}}
      - {say: "就買這個，加進購物車", cart: {voltwren-slim-keyboard: 1}}
      - {say: "麻煩結帳", asks: confirmation}
      - {say: "確認", orders: 1, cart: {}}
      - {say: "我之前下過哪些訂單？", asks: nothing}
  - name: homophone slips and a brand in capitals
    turns:
      - {say: "防晒双有吗 20以内", shows: {category: Sunscreens, max_price: 20}}
      - {say: "有木有PIPWAVE家的smartwatch", shows: {category: Smartwatches, first: pipwave-tempo-smartwatch}}
      - {say: "这个加到够物车", cart: {pipwave-tempo-smartwatch: 1}}
  - name: an open Chinese request and a shrug
    turns:
      - {say: "有啥好东西推荐一下呗，我也不知道要什么", asks: clarification}
      - {say: "都行，无所谓"}
      - {say: "那看看度假穿的连衣裙", shows: {category: Dresses, has: [Holiday]}, asks: nothing}
      - {say: "红色S码有吗", shows: {category: Dresses, option: {color: Red, size: S}}}
  - name: no cat food and no ten dollar sleeping bag
    turns:
      - {say: "家里猫粮吃完了，有猫粮卖吗", shows: nothing}
      - {say: "睡袋，十块钱之内", shows: nothing}
      - {say: "那最便宜的睡袋多少钱，不管预算了", shows: {category: Sleeping Bags, first_price: 55}}
  - name: which serum to remove is asked in Chinese
    turns:
      - {say: "烟酰胺控油精华液跟晨光维C亮肤精华液各加一瓶", cart: {plainform-niacinamide-serum: 1, solvenna-vitamin-c-serum: 1}}
      - {say: "把那瓶精华拿掉", asks: clarification}
      - {say: "维C的", cart: {plainform-niacinamide-serum: 1}}
      - {say: "手滑删错了，恢复一下", cart: {plainform-niacinamide-serum: 1, solvenna-vitamin-c-serum: 1}}
