# Model-written listings that are all praise or all jargon, as many shops' are. They are near every
# question in meaning, and answer few. Labelled as in demo.yaml.
- id: sales-speaker
  title: Sunset Groove Portable Speaker
  description: Bring the party wherever you roam with this vibrant portable speaker. Its sleek
    silhouette and rich, room-filling sound make every playlist feel like a live show. The soft-touch
    coral finish adds a splash of colour to any shelf, perfect for music lovers with an eye for style.
  questions:
    is it waterproof?: []
    does it have bluetooth: []
    how long does the battery last: []
    does it have a microphone for calls?: []
    can I plug in an aux cable: []
    how does it sound?: [room-filling]
    what colour is it: [coral finish]
    can two be paired for stereo: []
    防水吗: []
    音质怎么样: [room-filling]
    能插U盘吗: []
- id: sales-guitar
  title: Amber Serenade Acoustic Guitar
  description: Let your creativity soar with this stunning acoustic guitar. This masterfully made
    instrument boasts a solid spruce top that delivers a warm, resonant voice. Ideal for first lessons
    and seasoned performers alike, it is as lovely to look at as it is to play.
  questions:
    does it come with a bag or picks?: []
    is it ok for a beginner: [first lessons]
    what wood is it: [spruce]
    are the strings nylon or steel: []
    is there a left handed version: []
    will I need an amp: []
    is it full size?: []
    适合初学者吗: [first lessons]
    送琴包吗: []
- id: sales-sofa
  title: Velvet Horizon Three-Seat Sofa
  description: Transform your living room with this sumptuous sofa. Upholstered in deep emerald velvet
    and raised on tapered brass legs, it marries mid-century charm with modern comfort. Plush cushions
    invite you to sink in after a long day. A statement piece that will elevate any interior.
  questions:
    does it need assembling?: []
    what are the dimensions: []
    do the covers come off: []
    is it comfy: [Plush cushions]
    what's the fabric: [emerald velvet]
    does it fold out into a bed?: []
    will it stand up to a dog: []
    how much weight can it take: []
    要自己安装吗: []
    什么面料: [emerald velvet]
    能拆洗吗: []
- id: sales-boots
  title: Wanderlust Suede Ankle Boots
  description: Step out in confidence with these effortlessly chic ankle boots. Crafted from supple
    tan suede with a low block heel, they pair with jeans and dresses alike. The side zip makes them
    easy to slip on, while the timeless design carries you from day to night in comfort and style.
  questions:
    do they have arch support?: []
    are they waterproof: []
    how high is the heel: [low block heel]
    are they slippery on ice: []
    do they run small: []
    are they real leather?: [suede]
    is the insole removable: []
    are they easy to put on: [side zip]
    are they lined for winter: []
    防滑吗: []
    跟高吗: [low block heel]
- id: sales-saw
  title: TitanCut Circular Saw
  description: Tackle any project with this powerful circular saw. Its ergonomic grip and bold yellow
    housing combine control with rugged good looks. A rechargeable battery frees you from the socket,
    making it a must-have for professionals and weekend builders alike.
  questions:
    are blades included?: []
    is it cordless: [rechargeable battery]
    can it cut metal: []
    how many volts is it: []
    what's the warranty: []
    is it loud: []
    does it have a laser guide: []
    能切瓷砖吗: []
    是充电的吗: [rechargeable battery]
    带锯片吗: []
- id: sales-teapot
  title: Blossom Whisper Teapot
  description: Elevate your afternoon ritual with this enchanting teapot. Hand-painted cherry blossoms
    dance across fine white porcelain, bringing a touch of spring to your table. With room for four
    cups, it is perfect for sharing and makes a thoughtful gift for any tea lover.
  questions:
    is it dishwasher safe?: []
    does it have an infuser: []
    can it go on the stove: []
    how much does it hold: [four]
    what is it made of: [porcelain]
    are cups included: []
    does it come in a gift box?: []
    would it make a good present: [thoughtful gift]
    能进微波炉吗: []
    什么材质: [porcelain]
- id: sales-lamp
  title: Aurora Arc Floor Lamp
  description: Bathe your space in a warm, inviting glow with this graceful floor lamp. The sweeping
    steel arc and linen shade blend minimalist design with everyday function. Perfect beside a reading
    chair, it brings a refined ambience to bedrooms and lounges.
  questions:
    is it dimmable?: []
    is a bulb included: []
    how tall is it: []
    is it good for reading: [reading]
    does it work with a smart plug: []
    how long is the cord: []
    is the light warm or cold: [inviting glow]
    能调亮度吗: []
- id: sales-dress
  title: Meadow Breeze Midi Dress
  description: Embrace sunny days in this dreamy midi dress. Airy cotton and a flattering wrap waist
    keep you cool and polished from brunch to garden parties. Delicate wildflowers scatter across the
    skirt for a look that is both romantic and effortlessly modern.
  questions:
    does it have pockets?: []
    is it see through: []
    is it stretchy: []
    would it do for hot weather: [keep you cool, sunny days]
    can I machine wash it: []
    is it lined?: []
    does it crease: []
    会透吗: []
    夏天穿热不热: [keep you cool, sunny days]
- id: sales-backpack
  title: Metro Nomad Backpack
  description: Conquer the commute with this versatile backpack. A roomy main compartment swallows
    books and gym kit, while two zipped pockets keep keys and cards close. Padded straps and a
    weatherproof shell see you through the longest days in style.
  attributes: {features: [Reflective, Lightweight], pattern: [Solid]}
  reviews:
    - {rating: 5, text: Took it on three flights last month and it still looks new.}
    - {rating: 4, text: Nice bag. My sister wants one too.}
  questions:
    is there a laptop compartment?: []
    does it have a bottle holder: []
    is it waterproof: [weatherproof]
    what guarantee does it have: []
    does it have a chest strap: []
    are the straps comfortable: [Padded straps]
    does it have a usb charging port: []
    有电脑夹层吗: []
    下雨能背吗: [weatherproof]
- id: sales-watch
  title: Pulse Luxe Smartwatch
  description: Stay connected in style with this cutting-edge smartwatch. Its brilliant display and
    rose gold case move seamlessly from boardroom to gym. Track your steps and heart rate at a glance,
    and enjoy the perfect fusion of fashion and technology.
  questions:
    does it have gps?: []
    does it work with android: []
    can I swim with it: []
    does it measure my pulse: [heart rate]
    does it track sleep: []
    can I answer calls on it: []
    能测血压吗: []
    能测心率吗: [heart rate]
- id: jargon-helmet
  title: Vantor
  description: "In-Mold Polycarbonate Shell\nActiveFlow™ Adjustable Venting\nDial Fit System\nRemovable
    Fleece Ear Pads\nGoggle Retainer Clip\nASTM F2040 Certified"
  questions:
    does it have mips?: []
    can I adjust the fit: [Dial Fit]
    does it have vents: [Venting]
    can I put speakers in it: []
    is it good for a beginner: []
    how heavy is it: []
    will it keep my ears warm: [Ear Pads]
    does it have a visor: []
    能调大小吗: [Dial Fit]
    适合新手吗: []
- id: jargon-sunglasses
  title: Skerry
  description: "ClearArc™ Spherical Lens Geometry\nHydrophobic Anti-Fog Coating\n100% UVA/UVB
    Protection\nGrilamid Frame\nMegol Nose Pads\nIncludes Hard Case"
  questions:
    are they polarised?: []
    do they steam up: [Anti-Fog]
    are they any good at dusk: []
    can they take prescription lenses: []
    do they come with a case: [Hard Case]
    can I swap the lenses: []
    do they block uv: [UVA]
    会起雾吗: [Anti-Fog]
    是偏光的吗: []
- id: jargon-board
  title: Drifter
  description: "PROFILE: Hybrid Camber\nSHAPE: True Twin\nFLEX: Soft, 3 of 10\nCORE: Poplar\nBASE:
    Sintered 4000\nA forgiving ride for those linking their first turns."
  questions:
    is it good for a novice?: [first turns]
    is it stiff: ["FLEX"]
    are bindings included: []
    is it any good in powder: []
    does it come waxed: []
    what weight rider is it for: []
    软不软: ["FLEX"]
    带固定器吗: []
- id: jargon-hoodie
  title: Corran Hoodie
  description: Warm up or wind down in the Corran. Thumbholes keep the sleeves in place.
  attributes: {material: [Fleece, Polyester], climate: [Cold, Windy], pattern: [Solid],
    weight: [480 g], machine washable: ["Yes"], waterproof: ["No"]}
  questions:
    什么面料: ["material: "]
    冬天能穿吗: ["climate: "]
    有多重: ["weight: "]
    能机洗吗: ["machine washable: "]
    下雨能穿吗: ["waterproof: "]
    有口袋吗: []
    会起球吗: []
    会缩水吗: []
    is it warm enough for winter: ["climate: "]
    does it shrink: []
