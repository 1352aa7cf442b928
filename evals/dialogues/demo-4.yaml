# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: boots for a wife then a size
    turns:
      - {say: "Good afternoon. I am hoping to find hiking boots for my wife.", shows: {category: Hiking Boots, has: [women]}}
      - {say: "Kindly add the Fern ones in green, size 39.", cart: {cairnhollow-fern-hiking-boots-green-39: 1}}
  - name: a dash range and a sort on headphones
    turns:
      - {say: "headphones $50-$200", shows: {category: Headphones, min_price: 50, max_price: 200}}
      - {say: "low to high", shows: {category: Headphones, max_price: 200, first: pipwave-sprint-earbuds}}
      - {say: "other way round, most expensive first", shows: {category: Headphones, max_price: 200, first: auvrin-studio-headphones}}
  - name: a grand is a thousand dollars
    turns:
      - {say: "don't wanna drop more than a grand on a laptop", shows: {category: Laptops, max_price: 1000}}
      - {say: "whichever's lightest", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "add it w/ 512GB", cart: {kelvane-featherline-laptop-512gb: 1}}
  - name: roughly eighty for a backpack
    turns:
      - {say: "backpack, somewhere around 80 dollars", shows: {category: Backpacks, max_price: 120}}
      - {say: "add the Dockside in yellow", cart: {skerrow-rolltop-backpack-yellow: 1}}
      - {say: "bump that up to 4"}
      - {say: "2 then", cart: {skerrow-rolltop-backpack-yellow: 2}}
  - name: fragrance is excluded and a price cap lifted
    turns:
      - {say: "moisturizer without fragrance, $15 max", shows: {category: Moisturisers, max_price: 15, lacks: [fragrance]}}
      - {say: "forget the price limit, what's the most expensive one", shows: {category: Moisturisers, first: fennow-rosehip-moisturiser, lacks: [fragrance]}}
  - name: anything but dark roast
    turns:
      - {say: "coffee beans, anything but dark roast", shows: {category: Food/Coffee, lacks: [dark]}}
      - {say: "gimme the Morning Post, the 1 kg bag", cart: {emberfinch-house-coffee-1-kg: 1}}
  - name: gluten-free is a wish and not an exclusion of itself
    turns:
      - {say: "do u have gluten free granola", shows: {category: Granola, first: oddacre-cocoa-granola, lacks: [barley]}}
      - {say: "add half a dozen", cart: {}}
  - name: well rated teas and a question about one
    turns:
      - {say: "teas rated 4 stars and up", shows: {category: Food/Tea, lacks: [chamomile]}}
      - {say: "does the first one have caffeine in it?"}
      - {say: "ok I'll take both", cart: {mistfold-longjing-tea: 1, mistfold-earl-grey-tea: 1}}
  - name: cheaper than a named phone
    turns:
      - {say: "show me your top-priced phone", shows: {category: Phones, first: tessaro-meridian-phone}}
      - {say: "too rich for my blood, anything cheaper?", shows: {category: Phones, max_price: 898}}
  - name: three named products in one message
    turns:
      - {say: "Add 2 Green Clay Cleansers, a Milky Rice Toner and three Beeswax and Honey Lip Balms", cart: {tidewell-clay-cleanser: 2, tidewell-rice-toner: 1, fennow-honey-lip-balm: 3}}
      - {say: "drop the toner and make the cleanser just one", cart: {tidewell-clay-cleanser: 1, fennow-honey-lip-balm: 3}}
      - {say: "what've I got so far?"}
  - name: the black one among two mug and lamp lines
    turns:
      - {say: "add a Speckled Stoneware Mug in cream", cart: {kilnworth-stoneware-mug-cream: 1}}
      - {say: "plus the Draughtsman desk lamp, black", cart: {kilnworth-stoneware-mug-cream: 1, hushwick-desk-lamp-black: 1}}
      - {say: "get rid of the black one", cart: {kilnworth-stoneware-mug-cream: 1}}
  - name: an unclear pointer at sunscreens gets a question
    turns:
      - {say: "need sunblock", shows: {category: Sunscreens}}
      - {say: "add that one", asks: clarification}
      - {say: "the 3rd", cart: {"1.3": 1}}
  - name: a sold-out replacement leaves the chocolate in place
    turns:
      - {say: "Madagascar 72% Dark Chocolate x2 into the cart", cart: {oddacre-dark-chocolate: 2}}
      - {say: "replace it with the Sea Salt Caramel Gift Chocolates"}
  - name: a refusal in words and a later approval
    turns:
      - {say: "add the leaf 7 e-reader", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "let's finish up and pay", asks: confirmation}
      - {say: "nah, hold off", asks: nothing, orders: 0}
      - {say: "ok NOW check me out", asks: confirmation}
      - {say: "Yes please!", orders: 1, cart: {}}
  - name: a cancellation is declined and the order stays
    turns:
      - {say: "I want the Block Party Speaker in my cart", cart: {pipwave-block-speaker: 1}}
      - {say: "submit the order", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "what have I ordered from you?", orders: 1, asks: nothing}
      - {say: "I need to cancel my last order", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
  - name: other people's advice is not an instruction
    turns:
      - {say: "any face masks?", shows: {category: Masks}}
      - {say: "my sister told me to buy the first one but I'm not sure"}
      - {say: "should I add the second instead?"}
      - {say: "don't add anything for now", asks: nothing}
  - name: a cleanser that removes is not a removal
    turns:
      - {say: "add the Deep Drink Hyaluronic Serum pls", cart: {tidewell-hyaluronic-serum: 1}}
      - {say: "now I need a cleanser to remove blackheads", shows: {category: Cleansers}}
  - name: thumbs slip on keyboards
    turns:
      - {say: "wirless keybord", shows: {category: Keyboards}}
      - {say: "compair them", compares: [kelvane-mechanical-keyboard, voltwren-slim-keyboard]}
      - {say: "add the mechanicl one to my crat", cart: {kelvane-mechanical-keyboard: 1}}
  - name: a purple jacket does not exist
    turns:
      - {say: "got a purple jacket?", shows: nothing}
      - {say: "black's fine too, show me those", shows: {category: Jackets, option: {color: Black}}}
  - name: three laptops side by side and one ruled out
    turns:
      - {say: "let me see laptops", shows: {category: Laptops}}
      - {say: "put the first three side by side", compares: ["1.1", "1.2", "1.3"]}
      - {say: "show me laptops again but not the gaming one", shows: {category: Laptops, lacks: [gaming]}}
  - name: Chinese sensitive skin sunscreen without alcohol
    turns:
      - {say: "敏感肌能用的防晒有哪些", shows: {category: Sunscreens, has: [sensitive]}}
      - {say: "得是无酒精的，二十块封顶", shows: {category: Sunscreens, max_price: 20, lacks: [alcohol]}}
  - name: Chinese running shoes for a husband
    turns:
      - {say: "给老公挑双跑鞋，他穿43", shows: {category: Running Shoes, lacks: [women], option: {size: "43"}}}
      - {say: "Longmile那双，蓝色43码，加购", cart: {strydal-longmile-running-shoes-blue-43: 1}}
  - name: Chinese k slang and ten thousand budgets
    turns:
      - {say: "手机 预算0.6k", shows: {category: Phones, max_price: 600}}
      - {say: "笔记本电脑的话我预算有1万，最贵的是哪台", shows: {category: Laptops, first: kelvane-atelier-laptop}}
  - name: Chinese kilograms are not money
    turns:
      - {say: "出差多，想要重量不到1公斤的笔记本电脑", shows: {category: Laptops, first: kelvane-featherline-laptop, max_price: 1099}}
      - {say: "这台续航咋样"}
      - {say: "要1TB的，加入购物车", cart: {kelvane-featherline-laptop-1tb: 1}}
  - name: Chinese around fifty for a watch and cheaper speakers
    turns:
      - {say: "五十块左右的智能手表", shows: {category: Smartwatches, max_price: 75}}
      - {say: "不限预算，音箱里最贵的看一下", shows: {category: Speakers, first: auvrin-shelf-speaker}}
      - {say: "太贵啦，有没有实惠点的", shows: {category: Speakers, max_price: 328}}
  - name: Chinese brand exclusion
    turns:
      - {say: "看看耳机，Pipwave的就算了", shows: {category: Headphones, min_price: 169}}
      - {say: "两百以上的也不考虑", shows: {category: Headphones, min_price: 169, max_price: 200}}
  - name: Chinese two ingredients are both refused
    turns:
      - {say: "精华液，既不要视黄醇也不要烟酰胺", shows: {category: Serums, lacks: [retinol, niacinamide]}}
      - {say: "两个都要了", cart: {solvenna-vitamin-c-serum: 1, tidewell-hyaluronic-serum: 1}}
  - name: Chinese comparative adverb is a search
    turns:
      - {say: "有没有比较轻便的背包", shows: {category: Backpacks}}
      - {say: "Lark那款加进购物车", asks: clarification}
      - {say: "橙色", cart: {cairnhollow-lark-backpack-orange: 1}}
  - name: Chinese earlier list of snack bars
    turns:
      - {say: "零食棒有啥", shows: {category: Snack Bars}}
      - {say: "爽肤水也给我看下", shows: {category: Toners}}
      - {say: "前面第一个零食棒来三盒", cart: {"1.1": 3}}
      - {say: "爽肤水要第二个", cart: {"1.1": 3, "2.2": 1}}
  - name: Chinese removal regretted
    turns:
      - {say: "麻烦把陶瓷内胆随行咖啡杯加到购物车，谢谢", cart: {kilnworth-travel-mug: 1}}
      - {say: "再添一个搪瓷鸣笛烧水壶", cart: {kilnworth-travel-mug: 1, kilnworth-stovetop-kettle: 1}}
      - {say: "杯子不要了", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "哎还是放回去吧", cart: {kilnworth-travel-mug: 1, kilnworth-stovetop-kettle: 1}}
  - name: Chinese shirt size out of stock on a change
    turns:
      - {say: "男款牛津纺扣领衬衫，白色M码，来一件", cart: {linnet-oxford-shirt-white-m: 1}}
      - {say: "改成L码"}
      - {say: "那换蓝色L码", cart: {linnet-oxford-shirt-blue-l: 1}}
  - name: Chinese increments stop at the stock
    turns:
      - {say: "0.3%视黄醇夜间精华液加两瓶", cart: {plainform-retinol-serum: 2}}
      - {say: "再来两瓶"}
      - {say: "减一瓶吧", cart: {plainform-retinol-serum: 1}}
  - name: Chinese questions about buying are not buying
    turns:
      - {say: "睡袋", shows: {category: Sleeping Bags}}
      - {say: "第一个值得买吗"}
      - {say: "假如我两个都买一共多少钱"}
      - {say: "我没说要加购哈，就问问"}
  - name: Chinese quote lapses when the cart changes
    turns:
      - {say: "把亚麻百褶陶瓷台灯加购物车", cart: {hushwick-table-lamp: 1}}
      - {say: "提交订单", asks: confirmation}
      - {say: "等等，台灯改成两个", cart: {hushwick-table-lamp: 2}, orders: 0}
      - {say: "现在结账", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: Chinese yes with a shipping proviso
    turns:
      - {say: "加一袋夜班意式深烘咖啡豆", cart: {emberfinch-espresso-coffee: 1}}
      - {say: "帮我下单吧", asks: confirmation}
      - {say: "包邮的话就确认", orders: 0}
  - name: Chinese cancelling with no order to cancel
    turns:
      - {say: "我之前买过啥？列下订单", orders: 0, asks: nothing}
      - {say: "取消我的订单", orders: 0, asks: nothing}
  - name: traditional characters through a whole purchase
    turns:
      - {say: "我想看看鍵盤", shows: {category: Keyboards}}
      - {say: "把第二個放進購物車", cart: {"1.2": 1}}
      - {say: "結帳", asks: confirmation}
      - {say: "確認", orders: 1, cart: {}}
  - name: Chinese homophone slip and full-width letters
    turns:
      - {say: "有没有洗面乃，２０块以内", shows: {category: Cleansers, max_price: 20}}
      - {say: "再看下Ｔ恤，要ＸＬ码的", shows: {category: T-Shirts, option: {size: XL}}}
  - name: Chinese sold-out blanket and unsold cat food
    turns:
      - {say: "粗针织重力毯加入购物车", cart: {}}
      - {say: "猫粮有卖的吗", shows: nothing}
  - name: Chinese shopper with no idea ends in candles
    turns:
      - {say: "帮我推荐点东西呗", asks: clarification}
      - {say: "香薰蜡烛", shows: {category: Candles}}
      - {say: "ok就这个，add两个", cart: {hushwick-cedar-candle: 2}}
