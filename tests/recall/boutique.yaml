# Model-written and model-labelled. Titles are loose, facts are in descriptions, colours in variants.
currency: USD
products:  # id: [title, category, price, description, colours, sizes, other fields]
  oxford: [The Oxford, Men/Shirts, 58, "A button-down in heavy cotton oxford cloth.", White Blue, S M L]
  camp: [Havana Camp Collar, Men/Shirts, 62, "A breezy short-sleeved shirt in pure linen.", White Olive, S M L]
  poplin: [Boyfriend Poplin, Women/Tops, 54, "An oversized cotton shirt with a curved hem.", White Pink, S M L]
  whiteshirt: [Classic White Shirt, Women/Tops, 49, "Crisp cotton for the office.", White, S M L]
  silkshirt: [Margot Blouse, Women/Tops, 98, "Washed silk with covered buttons.", Off-White Black, S M L]
  flannel: [Lumber Flannel, Men/Shirts, 66, "A brushed plaid shirt for cold days.", Red Green, M L]
  tee: [Everyday Crew, Men/Tops, 22, "A soft organic cotton t-shirt. Wear it under a coat or with jeans.", Black Grey, S M L]
  linendress: [Linen Shift Dress, Women/Dresses, 88, "A simple knee-length shape.", Natural Black, S M L]
  amalfi: [Amalfi Midi, Women/Dresses, 120, "Cut from European linen, with a tie waist and pockets.", White Terracotta, S M L]
  sunday: [Sunday Wrap Dress, Women/Dresses, 105, "100% linen, for hot summer days.", Green Blue, S M L]
  isla: [Isla Maxi, Women/Dresses, 135, "A floor-length sundress in a linen blend, with a floral print.", Yellow, S M]
  slip: [Luna Slip Dress, Women/Dresses, 160, "Bias-cut silk for weddings and evenings out.", Black Burgundy, S M L]
  knitdress: [Ribbed Column, Women/Dresses, 110, "A long-sleeved merino dress for winter.", Black Camel, S M L]
  juniper: [Juniper Tea Dress, Women/Dresses, 95, "A printed viscose dress with puff sleeves.", Green, S M, {stock: 0}]
  oslo: [The Oslo, Women/Outerwear, 290, "A long down-filled coat that keeps you warm at minus twenty.", Black Olive, S M L]
  wrapcoat: [Camille Wrap, Women/Outerwear, 340, "A belted overcoat in thick wool and cashmere, for the coldest months.", Camel Grey, S M L]
  teddy: [Teddy Longline, Women/Outerwear, 180, "Cosy sherpa fleece with a quilted lining. Made for snow days.", Cream Brown, S M L]
  parka: [Tundra Parka, Women/Outerwear, 260, "Insulated and waterproof, with a deep hood.", Navy Red, S M L]
  anorak: [Spring Anorak Coat, Women/Outerwear, 90, "A thin unlined layer for warm days, when winter is over.", Yellow, S M L]
  mac: [Drizzle Mac, Women/Outerwear, 140, "Fully waterproof with taped seams, for wet commutes.", Yellow Navy, S M L]
  shell: [Ridge Shell, Men/Outerwear, 170, "A waterproof hooded jacket that keeps out heavy rain.", Black Blue, M L]
  chore: [Chore Coat, Men/Outerwear, 120, "Cotton canvas with three pockets, for work or a walk.", Tan Navy, M L]
  peacoat: [Harbour Peacoat, Men/Outerwear, 280, "Dense wool melton for winter.", Navy, M L]
  biker: [Rebel Biker, Women/Outerwear, 380, "A cropped lambskin leather jacket.", Black, S M]
  trucker: [Trucker Jacket, Men/Outerwear, 98, "Rigid denim, with a water resistant wax finish.", Blue, M L]
  slim: [No. 5 Slim, Men/Denim, 89, "Slim jeans in stretch denim.", Indigo Black, 30 32 34]
  straight: [Selvedge Straight Jeans, Men/Denim, 140, "Raw Japanese denim.", Indigo, 32 34 36]
  loose: [Carpenter Jeans, Men/Denim, 79, "A loose fit with a hammer loop.", Blue, 34 36]
  mom: [High Rise Mom, Women/Denim, 85, "Vintage wash jeans with a tapered leg.", Blue, 26 28 30 32]
  palazzo: [Riviera Wide Leg, Women/Bottoms, 78, "Flowing linen trousers with an elastic waist.", White Black, S M L]
  chino: [Weekday Chino, Men/Bottoms, 69, "Cotton twill trousers, smart enough for the office.", Khaki Navy, 30 32 34]
  pleat: [Plisse Midi, Women/Bottoms, 72, "A pleated satin skirt.", Green Black, S M L]
  fisher: [Aran Fisherman, Men/Knitwear, 130, "A chunky cable jumper in pure wool.", Cream Navy, M L]
  cloud: [Cloud Crew, Women/Knitwear, 150, "A featherweight cashmere sweater.", Grey Pink, S M L]
  cardi: [Grandpa Cardigan, Women/Knitwear, 85, "Soft cotton, with horn buttons.", Brown, S M L]
  chelsea: [The Chelsea, Men/Shoes, 190, "Pull-on leather boots with a rubber sole.", Brown Black, 9 10 11]
  puddle: [Puddle Stompers, Kids/Shoes, 32, "Waterproof rubber boots for children.", Yellow Blue, 1 2 3]
  snowboot: [Little Yeti Boots, Kids/Shoes, 48, "Fleece-lined for snow.", Navy, 1 2 3]
  court: [Court Low, Women/Shoes, 110, "Minimal leather sneakers.", White Black, 6 7 8]
  slide: [Capri Slide, Women/Shoes, 65, "Flat sandals with a cork footbed.", Tan, 6 7 8]
  kidcoat: [Mini Puffer, Kids/Outerwear, 60, "A padded jacket for the playground.", Red, S M]
  tote: [Market Carryall, Accessories, 45, "A big canvas tote bag that fits a laptop.", Natural]
  cross: [Mila Crossbody, Accessories, 125, "A small leather handbag with a long strap.", Black Tan]
  scarf: [Highland Wrap, Accessories, 55, "A lambswool scarf to wear over any coat.", Red Grey]
  shades: [Riviera Cat Eye, Accessories, 70, "Polarised sunglasses with UV400 lenses.", Black]
  spf30: [Daily Veil SPF 30, Beauty/Sun, 24, "A light sunscreen for every day. Fragrance-free."]
  spf50: [Beach Shield SPF 50, Beauty/Sun, 28, "Water resistant sun protection for face and body. Contains methylparaben."]
  spf60: [Zinc Defence, Beauty/Sun, 32, "A mineral sunscreen with SPF60, for sensitive skin."]
  spf15: [Glow Sunscreen, Beauty/Sun, 18, "A tinted finish with SPF 15."]
  dew: [Dew Drop, Beauty/Face, 34, "A hyaluronic acid serum that plumps dry skin."]
  bright: [Morning Bright, Beauty/Face, 42, "A 15% vitamin C serum that fades dark spots."]
  night: [Night Shift Serum, Beauty/Face, 48, "Retinol for fine lines. With propylparaben."]
  cloudcream: [Cloud Whip, Beauty/Face, 30, "A gel moisturiser for oily skin. No parabens."]
  barrier: [Barrier Balm, Beauty/Face, 36, "A rich face cream with ceramides, for very dry skin. Fragrance-free."]
  rosecream: [Rose Moisturizer, Beauty/Face, 26, "Scented with rose. Contains methylparaben."]
  melt: [Melt Away, Beauty/Face, 22, "An oil cleanser that removes makeup."]
  clear: [Clear Days Foam, Beauty/Face, 16, "A face wash with salicylic acid, for acne."]
  velvet: [Velvet Kiss, Beauty/Makeup, 20, "A matte lipstick that lasts all day.", Red Nude]
  lash: [Sky High Lash, Beauty/Makeup, 19, "A lengthening waterproof mascara.", Black]
  fig: [Fig & Cedar EDP, Beauty/Scent, 85, "A woody eau de parfum."]
  curl: [Curl Revival, Beauty/Hair, 18, "A sulfate-free shampoo for curly hair."]
queries:  # the products that fit
  white shirt: oxford camp poplin whiteshirt silkshirt
  linen dresses?: linendress amalfi sunday isla
  warm winter coat, women's: oslo wrapcoat teddy parka
  do you have a waterproof jacket: parka mac shell
  I keep getting soaked on my walk to work, I need some kind of coat: parka mac shell
  leather jacket: biker
  mens jeans 32: slim straight
  jeans: slim straight loose mom
  linen trousers: palazzo
  wool sweater: fisher cloud
  cashmere jumper: cloud
  black dress: linendress slip knitdress
  a dress for a summer wedding: slip sunday isla amalfi
  floral dress: isla
  dress with pockets: amalfi
  pleated skirt: pleat
  white sneakers: court
  rain boots for kids: puddle
  leather boots: chelsea
  sandals: slide
  a bag for my laptop: tote
  looking for a handbag: cross
  sunglasses: shades
  scarf: scarf
  sunscreen: spf30 spf50 spf60 spf15
  sunscreen, at least SPF 50: spf50 spf60
  vitamin c serum: bright
  serum: dew bright night
  moisturizer for dry skin: barrier
  fragrance free moisturiser: barrier cloudcream
  face wash for acne: clear
  makeup remover: melt
  red lipstick: velvet
  waterproof mascara: lash
  perfume: fig
  shampoo for curly hair: curl
  do you sell overcoats: wrapcoat peacoat
  wellies: puddle
  plain cotton t-shirt: tee
  亚麻连衣裙: linendress amalfi sunday isla
  口红: velvet
  something in silk: silkshirt slip
  show me men's shirts: oxford camp flannel
  a cosy cardigan: cardi
  I'd like a wool coat: wrapcoat peacoat
  denim jacket please: trucker
  have you got a down coat for women: oslo
  green skirt: pleat
  chinos in navy: chino
  plaid shirt: flannel
  kids snow boots: snowboot
  mineral sunscreen for sensitive skin: spf60
  retinol: night
  any cleansers?: melt clear
  a long summer dress: isla
  women's jeans 28: mom
  canvas tote: tote
  black leather bag: cross
  rain jacket for men: shell
  anti-wrinkle serum: night
  eau de parfum: fig
  wide leg pants: palazzo
  something for dark spots: bright
  a chunky knit: fisher
  trainers: court
  hair products: curl
lost:  # where chat still finds less than plain search
  - sunscreen
  - sunscreen, at least SPF 50
  - makeup remover
  - do you sell overcoats
  - a chunky knit
  - fragrance free moisturiser  # a product with no ingredient list is left out
unsold: [do you sell laptops, I need a lawn mower, coffee beans, a guitar, do you have any tents, I want a necklace, do you sell umbrellas, toothpaste, 有冰箱吗]
