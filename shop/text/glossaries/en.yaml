# Each line is a concept, named by its English word, then its other words. Plurals are implied.

good:
  # Clothing
  clothing: clothes, apparel, garment, outfit
  top:
  bottom:
  jacket: coat, outerwear
  raincoat: rain coat
  down jacket: puffer, puffer jacket
  windbreaker:
  parka:
  blazer:
  suit:
  vest: waistcoat, gilet
  hoodie: hoody, sweatshirt
  sweater: jumper, pullover, knitwear
  cardigan:
  shirt:
  blouse:
  t-shirt: tee, tshirt, tee shirt
  polo: polo shirt
  tank: tank top
  bra:
  underwear: briefs, boxers
  pajamas: pyjamas, sleepwear
  swimsuit: swimwear, bikini, swimming costume
  dress:
  skirt:
  pants: trousers, slacks
  jeans:
  leggings: tights
  joggers: sweatpants
  shorts:
  socks:
  shoes: footwear
  sneakers: trainers
  boots:
  sandals: flip flops
  heels: high heels, stilettos
  loafers:
  slippers:
  hat:
  cap:
  beanie:
  scarf:
  gloves: mittens
  belt:
  tie: necktie
  glasses: eyeglasses, eyewear, spectacles
  sunglasses: sun glasses
  accessory:
  jewelry: jewellery
  necklace:
  bracelet: bangle
  earrings:
  ring:
  watch: wristwatch, timepiece
  bag:
  backpack: rucksack, daypack, knapsack, back pack
  handbag: purse
  tote:
  duffel: duffle, holdall
  suitcase: luggage
  wallet:
  umbrella:
  # Skin and beauty
  skin care: skincare
  cosmetics: makeup, make up
  cleanser: face wash, facial wash, facewash
  sunscreen: sunblock, sun cream, suncream, sun screen
  moisturizer: moisturiser, face cream
  cream:
  lotion:
  serum:
  toner:
  mask: masque
  eye cream:
  lip balm:
  lipstick:
  mascara:
  foundation:
  nail polish:
  perfume: cologne
  shampoo:
  conditioner:
  soap:
  body wash: shower gel
  deodorant:
  razor: shaver
  toothbrush:
  toothpaste:
  hair dryer: hairdryer
  brush:
  comb:
  # Electronics
  electronics: gadget
  computer: pc
  laptop: notebook, notebook computer, laptop computer
  desktop: desktop computer
  tablet:
  phone: smartphone, cellphone, cell phone, mobile phone
  smartwatch: smart watch
  fitness tracker:
  headphones: headset, head phones
  earbuds: earphones, ear buds
  speaker: loudspeaker
  soundbar: sound bar
  microphone: mic
  television: tv
  monitor:
  projector:
  camera:
  webcam:
  lens:
  tripod:
  drone:
  keyboard:
  mouse: mice
  mouse pad: mousepad
  printer:
  scanner:
  cartridge:
  router:
  hard drive: hard disk, hdd
  flash drive: usb stick, memory stick
  memory card:
  graphics card:
  console:
  controller: gamepad
  remote control:
  power bank: powerbank, portable charger
  charger:
  battery:
  cable: cord
  adapter: adaptor
  dock: docking station
  case:
  cover:
  screen protector:
  stand:
  mount:
  holder:
  strap:
  # Sport and outdoors
  tent:
  sleeping bag:
  sleeping mat: sleeping pad, camping mat, camping mattress, roll mat
  headlamp: head torch
  flashlight: torch
  bottle:
  flask: thermos
  mat:
  ball:
  jump rope: skipping rope
  dumbbell:
  treadmill:
  bicycle: bike
  helmet:
  racket: racquet
  skateboard:
  snowboard:
  skis:
  bindings:
  goggles:
  kayak:
  fishing rod:
  # Food and drink
  food: groceries
  snack:
  drink: beverage
  coffee: coffee beans
  tea:
  juice:
  wine:
  beer:
  chocolate:
  candy: sweets
  cookie: biscuit
  bar:
  granola: muesli
  cereal:
  bread:
  cake:
  cheese:
  milk:
  honey:
  jam:
  sauce:
  rice:
  pasta:
  noodles:
  fruit:
  vegetable: veggies
  meat:
  seafood:
  # Home
  housewares: homeware, household goods
  decor: home decor, homedecor
  furniture:
  sofa: couch, settee
  chair: armchair
  stool:
  table:
  desk:
  bed:
  mattress:
  dresser: chest of drawers
  wardrobe:
  cabinet:
  shelf: bookshelf, bookcase
  lamp:
  mirror:
  clock:
  rug: carpet
  curtain: drapes
  cushion:
  pillow:
  blanket:
  duvet: quilt, comforter
  towel:
  candle:
  vase:
  plant: houseplant
  flowers: bouquet
  wreath:
  mug:
  cup:
  glass:
  bowl:
  plate:
  knife:
  pan: skillet, frying pan
  pot: saucepan
  teapot:
  kettle:
  grinder:
  coffee maker: coffee machine, espresso machine
  blender:
  toaster:
  oven:
  microwave:
  refrigerator: fridge
  dishwasher:
  washing machine:
  vacuum cleaner: hoover
  humidifier:
  air conditioner:
  fan:
  heater:
  # Everything else
  tool:
  drill:
  hammer:
  saw:
  screwdriver:
  wrench: spanner
  pliers:
  axe:
  lawn mower: lawnmower, mower
  instrument:
  guitar:
  piano:
  violin:
  drum:
  book:
  pen:
  pencil:
  paper:
  toy:
  car:
  tire: tyre
  collar:
  leash: dog lead
  cat litter:
  aquarium: fish tank
  filter:
  diaper: nappy
  wipes:
  stroller: pushchair, pram
  puzzle: jigsaw
  doll:
  board game:
  kite:
  seeds:
  fertilizer: fertiliser
  watering can:
  hose:
  shovel: spade
  planter: plant pot, flower pot
  stapler:
  scissors:
  tape:
  glue:
  eraser:
  ruler:
  marker:
  fountain pen:
  folder:
  envelope:
  calculator:
  wiper blade:
  brake pad:
  pump:
  lock:
  ladder:
  light bulb: bulb
  yarn:
  bedsheet: bed sheet
  detergent:
  vitamins: supplement
  cat food:
  dog food:
  acoustic guitar:
  tea bag: teabag
  toner cartridge:
  drum kit: drum set

color:
  black:
  white:
  gray: grey
  red:
  orange:
  yellow:
  green:
  blue:
  purple: violet
  pink:
  brown:
  beige:
  gold: golden
  silver:
  navy: navy blue
  olive:
  khaki:
  teal:
  turquoise:
  burgundy: maroon
  charcoal:
  ivory:
  tan:
  cyan:
  magenta:
  lilac:
  coral:

# What things are made of, and what they contain.
material:
  cotton:
  wool: woolen, woollen
  merino:
  cashmere:
  silk:
  linen:
  denim:
  fleece:
  leather:
  suede:
  velvet:
  canvas:
  polyester:
  nylon:
  spandex: elastane, lycra
  rubber:
  latex:
  silicone:
  plastic:
  metal: metallic
  steel:
  stainless steel:
  aluminum: aluminium
  titanium:
  cast iron:
  wood: wooden
  bamboo:
  ceramic:
  alcohol: ethanol
  fragrance: parfum, scent, scented, fragranced, perfumed
  paraben:
  sulfate: sulphate
  essential oil:
  retinol:
  niacinamide:
  hyaluronic acid: sodium hyaluronate
  salicylic acid:
  vitamin c: ascorbic acid
  ceramide:
  nut:
  tree nut:
  peanut: groundnut
  almond:
  dairy:
  lactose:
  milk:
  gluten:
  wheat:
  soy: soya, soybean
  egg:
  sesame:
  shellfish:
  fish:
  sugar:
  caffeine: caffeinated
  zinc oxide: zinc
  tea tree:
  hazelnut:
  cashew:
  walnut:
  pecan:
  pistachio:
  macadamia:
  pine nut:
  whey:
  barley:
  rye:
  shrimp:
  crab:
  oat:
  glass:
  acrylic:
  brass:
  chicken:
  beef:
  pork:
  corn:
  grain:

audience:
  men: man, male, gents, gentlemen, menswear
  women: woman, female, ladies, womenswear
  kids: child, children, boys, girls, toddler
  unisex:

# A product has these or it does not.
feature:
  waterproof: water proof, rainproof
  water resistant: water repellent, showerproof, splashproof
  windproof:
  non slip: nonslip, anti slip, slip resistant
  long sleeve: long sleeved
  short sleeve: short sleeved
  sleeveless:
  hooded: hood
  striped: stripe
  checked: plaid, checkered, tartan, gingham
  floral:
  wireless: cordless
  wifi: wi fi
  wired:
  bluetooth:
  noise cancelling: noise canceling, noise cancellation, anc
  mechanical:
  touchscreen: touch screen
  organic:
  vegan: plant based
  vegetarian:
  decaf: decaffeinated
  dark roast:
  medium roast:
  light roast:
  non stick: nonstick

# What listings state a value for.
property:
  battery life: battery runtime, playtime, battery
  memory: ram
  storage:
  screen: display
  weight:
  capacity:
  ingredients:
  allergens:
  material: fabric
  warranty: guarantee
  skin type:
  price:
  rating:
  brand:
  size:
  color: colour
  gender:
  volume:
  in stock:

# Matters of degree or taste. Where no listing says so, the closest are shown.
quality:
  breathable:
  reduced fat:
  reduced sugar:
  reduced salt: reduced sodium
  lightweight: light weight, ultralight
  portable:
  compact:
  warm: insulated
  comfortable: comfy
  durable: sturdy, rugged
  soft:
  stretch: stretchy
  quick dry: quick drying, fast drying
  loose: relaxed, baggy, oversized
  slim: fitted
  zip: zipper, zippered
  pocket:
  casual:
  formal: dressy
  business:
  vintage: retro
  minimalist:
  elegant:
  modern:
  in ear:
  over ear:
  fast charging:
  electric:
  gaming:
  oily: oily skin
  dry: dry skin
  sensitive: sensitive skin
  combination: combination skin
  acne: pimples, breakouts, blemishes
  blackheads:
  pores:
  wrinkles: anti aging, anti ageing, fine lines
  hydrating: moisturizing, moisturising, hydration
  brightening: whitening
  soothing: calming
  gentle:
  mineral:
  spicy:
  eco: eco friendly, sustainable
  running: jogging
  hiking: trekking, hike
  camping:
  yoga:
  gym: workout, fitness
  sport: athletic
  swimming:
  cycling:
  outdoor:
  travel: traveling, travelling, trip
  commuting: commute
  office:
  school: student, college
  party:
  wedding:
  kitchen:
  winter:
  summer:
  spring:
  autumn: fall
  rain: rainy
  home:
  seasonal:
  holiday: vacation, beach
  evening:
  everyday: daily
  work:
  training:
  racing: race
  trail:
  quiet: silent
  magnetic:
  foaming: foam
  matte:
  rechargeable:
  foldable: folding
  adjustable:
  ergonomic:
  cat:
  dog:
  baby:

# Asking for the first also finds the rest, and ruling it out rules them out.
covers:
  good:
    clothing: top, bottom, dress, underwear, suit
    top: shirt, t-shirt, tank, sweater, hoodie, jacket
    bottom: pants, shorts, skirt
    jacket: raincoat, down jacket, windbreaker, parka, blazer
    sweater: cardigan
    shirt: blouse, polo, t-shirt
    pants: jeans, leggings, joggers, chinos
    shoes: sneakers, boots, sandals, heels, loafers, slippers
    sneakers: running shoes, training shoes, sports shoes, athletic shoes
    raincoat: rain jacket, rain shell
    hat: cap, beanie
    glasses: sunglasses
    jewelry: necklace, bracelet, earrings, ring
    watch: smartwatch
    bag: backpack, handbag, tote, duffel
    skin care: cleanser, sunscreen, moisturizer, serum, mask
    cosmetics: lipstick, mascara, foundation, nail polish
    moisturizer: cream, lotion
    computer: laptop, desktop
    headphones: earbuds
    speaker: soundbar
    bottle: flask
    snack: bar, cookie, chocolate, candy
    drink: coffee, tea, juice, wine, beer
    cup: mug
    lamp: lighting
    furniture: sofa, chair, table, desk, bed, dresser
    tool: drill, hammer, saw, screwdriver, wrench, pliers, axe
    instrument: guitar, piano, violin, drum
    accessory: case, cover, stand, mount, holder, strap, charger, cable, adapter, screen protector
    # Named after their wrapping, but no accessories.
    tea: tea bag
    toner: toner cartridge
    cartridge: toner cartridge
    drum: drum kit
    pen: fountain pen, marker
    food: cat food, dog food
    guitar: acoustic guitar
  feature:
    water resistant: waterproof
  color:
    blue: navy
    green: olive
    gray: charcoal
    red: burgundy
  material:
    wool: merino, cashmere
    leather: suede, nubuck
    metal: steel, aluminum, titanium, cast iron, brass, copper
    wood: oak, walnut, pine, teak
    ceramic: porcelain, stoneware
    nut: tree nut, peanut
    tree nut: almond, cashew, hazelnut, walnut, pecan, pistachio, macadamia, pine nut, marzipan,
      praline
    dairy: milk
    milk: lactose, casein, buttermilk, ghee, cheese, yogurt, yoghurt
    lactose: whey, milk powder
    gluten: wheat, barley, rye, spelt
    wheat: semolina, durum, couscous
    soy: tofu, edamame
    sesame: tahini
    fish: salmon, tuna, cod, anchovy, sardine, mackerel
    shellfish: shrimp, prawn, crab, lobster, oyster, mussel, clam, scallop
    paraben: methylparaben, propylparaben, ethylparaben, butylparaben

# Narrower kinds that are shown only when nothing else fits.
stand_ins:
  shirt: t-shirt
  top: jacket
  moisturizer: lotion

# Things that are made for another product. A search for that product shows them after it.
accessories: accessory, adapter, attachment, backpack, bag, battery, bracket, briefcase, cable,
  cartridge, case, charger, cover, cradle, decal, dock, enclosure, filter, folio, holder, holster,
  kit, lock, mount, mouse pad, part, pouch, protector, refill, remote control, replacement,
  screen protector, sleeve, spare, stand, sticker, strap, stylus, tripod

# Dimension, then each unit's size in the dimension's base unit.
units:
  mass: {1: "g, gram", 1000: "kg, kilo, kilogram", 453.6: "lb, lbs, pound", 28.35: "oz, ounce"}
  volume: {1: "ml, milliliter, millilitre", 1000: "l, liter, litre", 29.57: fl oz}
  length:
    0.1: mm
    1: cm, centimeter, centimetre
    100: m, meter, metre
    2.54: inch, "
    30.48: ft, foot, feet
  time: {0.01667: minute, 1: "h, hr, hrs, hour", 24: day}
  data: {0.001: mb, 1: "gb, gig, gigabyte", 1000: "tb, terabyte"}
  charge: {1: mah}
  power: {1: "w, watt"}
  share: {1: "%, percent, per cent"}
  frequency: {1: hz, 1e6: mhz, 1e9: ghz}

markers:
  absence_before: no, non, not, without, free of, free from, zero, never contains, instead of,
    rather than, in place of
  absence_after: free
  offer: shipping, delivery, returns, gift, trial
  qualifier: any, added, contain, use, artificial, synthetic, harsh, trace of
  joiner: and, &, or, nor
  either: or, nor
  # What follows names another product: "case for laptop".
  relation: for, with, fits, compatible
  affirmative: yes, y, true
  negative: no, n, false, none
  article: a, an, the
  demonstrative: this, these
  stop: of, in, to, is, are, it, its, that, by, at, from, as, be, your, you, but
