# Model-written questions on the demo's products. Each lists a few words of every passage that
# answers it (model-labelled), and none if nothing does. shopgraph/training/answers.py fits on them.
- id: skerrow-harbor-rain-jacket
  questions:
    will it keep me dry in a downpour?: [Welded seams, "waterproof: ", Sideways rain]
    is it breathable?: [breathes poorly, Wet from the inside]
    does it run small?: [usually a medium, leaves room]
    what's it made of?: ["material: "]
    can it go in the washing machine?: [How do I wash]
    how long is it?: [mid-thigh]
    does it have inside pockets?: []
    where is it made?: []
    透气吗: [透气性一般, Wet from the inside]
    怎么洗: [How do I wash]
    有内衬吗: [Is it lined]
    有几个口袋: []
    里面能穿毛衣吗: [内搭毛衣, usually a medium]
- id: linnet-oxford-shirt
  questions:
    does it need ironing?: [wants an iron]
    can I wear it tucked in: [tails are long]
    is it ok for hot weather?: [Too warm]
    what are the buttons made of: []
    is there a chest pocket?: []
    需要熨吗: [需要熨烫]
    什么面料: ["material: ", 水洗牛津纺]
    会掉色吗: []
- id: skerrow-fisherman-sweater
  questions:
    is it itchy?: [neck is sensitive, bare arms]
    how warm is it: [warm enough]
    does it smell of sheep: [The smell went]
    does it pill?: []
    how do I look after it?: [How should I wash]
    扎不扎人: [颈部敏感, bare arms]
    会起球吗: []
    可以机洗吗: [How should I wash]
- id: cairnhollow-lark-backpack
  questions:
    will my laptop fit in it?: [poor shape]
    how much does it hold: ["capacity: ", Just enough room]
    does your back get sweaty: [raised mesh, mesh really works]
    can I use a hydration pack with it: [water bladder]
    does it come with a rain cover?: []
    how heavy is it: ["weight: "]
    能放电脑吗: [不适合放笔记本]
    多重: ["weight: "]
    背着闷不闷: [悬空网背, mesh really works]
    有防雨罩吗: []
- id: evenmoss-water-bottle
  questions:
    how long does it keep things hot: [Double steel]
    does it leak?: [does not leak]
    is it dishwasher safe: [Wash it by hand]
    can I put sparkling water in it: [fizzy]
    is it BPA free?: []
    does it have a straw: []
    保温多久: [保温12小时]
    会漏水吗: [不漏水]
    能装多少水: ["capacity: "]
    带吸管吗: []
- id: auvrin-hush-headphones
  questions:
    is it any good on a plane?: [aircraft cabin, Thirteen hours]
    are they comfortable with glasses: [room for glasses]
    how long does the battery last: ["battery life: "]
    how's the mic for calls?: [sound far away]
    can I connect two devices at once: [stays paired]
    do they fold up?: [do not fold]
    is there an app with an equaliser: []
    how long do they take to charge?: []
    续航多久: [续航35小时, "battery life: "]
    戴眼镜会不会夹头: [戴眼镜]
    耳罩能换吗: [pads be replaced]
    通话效果怎么样: [sound far away]
    有没有app: []
- id: kelvane-featherline-laptop
  questions:
    is it noisy?: [runs silently, fanless]
    can I add more RAM later: [memory be upgraded]
    does it have hdmi: [miss HDMI, only two USB-C]
    would it cope with video editing?: [video exports]
    is the keyboard backlit: []
    what processor does it have?: []
    内存能升级吗: [memory be upgraded]
    有几个接口: [两个USB-C]
    屏幕多大: ["screen size: "]
    是触摸屏吗: []
    风扇声音大吗: [无风扇]
- id: pipwave-splash-speaker
  questions:
    can I use it in the shower: [shower rail, "waterproof: ", IP67]
    can you pair two together?: [Two can be linked]
    does it work as a speakerphone: [take calls]
    how is the bass: [bass thins]
    does it have an aux input: []
    低音怎么样: [低音会变薄]
    能接电话吗: [take calls]
    能插内存卡吗: []
- id: voltwren-max-power-bank
  questions:
    can it charge a macbook?: [runs a laptop, laptop's day]
    how long does it take to recharge: [Takes all night]
    does it do wireless charging: []
    is a cable included: []
    能给笔记本充电吗: [一台笔记本, laptop's day]
    容量多大: ["capacity: "]
    保修多久: []
- id: voltwren-gan-charger
  questions:
    does it come with a cable?: [not supplied]
    will it work in Europe: [work abroad]
    how big is it: [egg-sized]
    does it have surge protection: []
    送充电线吗: [不附带]
    国外能用吗: [work abroad]
- id: emberfinch-ethiopia-coffee
  questions:
    what does it taste like: [taste of peach, "flavour: "]
    where's it from?: ["origin: "]
    can I get it pre-ground: [order it ground]
    is it nice in a latte?: [Milk flattens]
    is it fair trade: []
    is it organic?: []
    什么风味: [水蜜桃, "flavour: "]
    产地是哪里: ["origin: "]
    可以帮忙磨粉吗: [order it ground]
    是有机的吗: []
- id: kilnworth-travel-mug
  questions:
    will it spill in my bag?: [seals fully, Not a drop]
    does it fit a car cup holder: []
    does it make coffee taste metallic: [never tastes of steel]
    can it go in the microwave?: []
    能进洗碗机吗: ["dishwasher safe: "]
    能放微波炉吗: []
- id: hushwick-cedar-candle
  questions:
    how long does it burn for: [45 hours]
    is the smell strong?: [scents one room, open-plan]
    is it soy wax: [rapeseed wax, "material: "]
    is it safe around cats: []
    能烧多久: [45小时, "burn time: "]
    什么香味: [雪松的香气, "scent: ", Woody]
- id: solvenna-aqua-sunscreen
  questions:
    does it leave a white cast on dark skin?: [no white cast, deep brown]
    can I wear it under makeup: [No pilling]
    can I swim in it?: [rather than swimming, "waterproof: "]
    is it reef safe: []
    is it tested on animals: []
    会泛白吗: [不泛白, deep brown]
    油皮能用吗: ["skin type: "]
    游泳可以用吗: [不适合下水, "waterproof: "]
    保质期多久: []
- id: strydal-longmile-running-shoes
  questions:
    are they true to size?: [Half a size small, take the larger]
    I have wide feet, will they be ok: [toe box]
    are they good for standing all day at work: [Twelve-hour]
    how long do they last: [500 km]
    can I take the insoles out: []
    are they reflective: []
    尺码偏小吗: [Half a size small, take the larger]
    脚宽能穿吗: [前掌宽松]
    鞋垫能拆吗: []
- id: linnet-wrap-dress
  questions:
    would it do for a wedding?: ["occasion: ", Three weddings]
    is it lined: [unlined]
    I'm short, how long will it be on me: [157 cm, mid-calf]
    is it stretchy: []
    有口袋吗: [have pockets]
    裙子多长: [裙长及小腿, "length: ", 157 cm]
    有弹性吗: []
- id: evenmoss-yoga-mat
  questions:
    is it slippery when you sweat: [palms are damp, sliding dog]
    how thick is it?: ["thickness: ", Five millimetres]
    does it come with a strap: []
    有味道吗: [散味]
    出汗会滑吗: [不打滑, sliding dog]
    多厚: ["thickness: ", 5毫米]
    送背带吗: []
- id: emberfinch-hand-grinder
  questions:
    can it grind fine enough for espresso?: [too coarse, Thirty-six]
    is it loud: [quiet enough]
    can you buy spare burrs: []
    能水洗吗: [Can I wash]
    一次能磨多少: [25克, "capacity: "]
    声音大吗: [quiet enough]
    是哪里生产的: []
- id: hushwick-weighted-blanket
  questions:
    can my 6 year old use it: [adults only]
    will I get too hot under it?: [heat escape, Not sweaty]
    what are the measurements: ["dimensions: "]
    does it come gift wrapped: []
    小孩能用吗: [仅限成人]
    尺寸多大: ["dimensions: "]
    会掉毛吗: []
- id: tidewell-cica-sheet-mask
  questions:
    how many are in the box: ["pack size: ", Five thin]
    how long do I leave it on?: [Fifteen minutes]
    are they compostable: []
    一盒几片: [一盒五片, "pack size: "]
    敷多久: [十五分钟]
    需要冷藏吗: []
