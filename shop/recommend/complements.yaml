# Model-written. For each general kind of goods, the kinds that are used or worn with it, the most
# useful first. A kind that has no line of its own goes with those whose lines name it.

# Beauty and health
cleanser: moisturiser, toner, face serum, sunscreen
moisturiser: cleanser, face serum, sunscreen, eye cream
soothing cream: cleanser, sunscreen, hydrating serum
anti-ageing cream: cleanser, sunscreen, eye cream, face serum
oil control: cleanser, toner, moisturiser, sunscreen
sunscreen: cleanser, after sun, moisturiser, lip balm, sunglasses
after sun: sunscreen, lip balm, sheet mask
face serum: moisturiser, sunscreen, cleanser, toner
hydrating serum: moisturiser, cleanser, sunscreen, toner
brightening serum: sunscreen, moisturiser, cleanser
acne treatment: cleanser, moisturiser, sunscreen
toner: cleanser, face serum, moisturiser, sunscreen
exfoliator: moisturiser, sunscreen, hydrating serum
sheet mask: cleanser, toner, moisturiser
clay mask: cleanser, toner, moisturiser
eye cream: moisturiser, face serum, cleanser
lip balm: hand cream, moisturiser, sunscreen
makeup remover: toner, moisturiser, face serum
shampoo: conditioner, hair oil, hairbrush, body wash
conditioner: shampoo, hair oil, hairbrush
hair dryer: hairbrush, hair oil, hair styling wax
hair straightener: hair oil, hairbrush, hair clips
curling iron: hair oil, hairbrush, hair clips
hair dye: conditioner, shampoo, hair oil
body wash: body lotion, towel, deodorant, shampoo
soap: hand cream, body lotion, towel
bath salts: scented candle, body lotion, bathrobe, towel
toothbrush: toothpaste, dental floss
toothpaste: toothbrush, dental floss
razor: shaving cream, moisturiser, toiletry bag
perfume: body lotion, deodorant, body wash
foundation: makeup primer, concealer, setting powder, makeup brushes, makeup remover
concealer: foundation, setting powder, makeup brushes
lipstick: lip balm, blush, mascara, makeup remover
mascara: eyeliner, eyeshadow, makeup remover
eyeshadow: makeup brushes, eyeliner, mascara
eyeliner: mascara, eyeshadow, eyebrow pencil, makeup remover
blush: makeup brushes, bronzer, foundation, lipstick
nail polish: hand cream, lipstick
sleep mask: earplugs, pillow, travel pillow, herbal tea
cold and flu medicine: thermometer, honey, herbal tea

# Sport
yoga mat: water bottle, leggings, foam roller, resistance bands, activewear
dumbbells: yoga mat, resistance bands, water bottle, protein powder
resistance bands: yoga mat, dumbbells, foam roller, water bottle
foam roller: yoga mat, resistance bands, massager
skipping rope: water bottle, yoga mat, fitness tracker
treadmill: running shoes, fitness tracker, water bottle, sport earbuds
exercise bike: water bottle, fitness tracker, towel
running shoes: socks, activewear, shorts, sport earbuds, fitness tracker, water bottle
trail running shoes: socks, activewear, headlamp, water bottle, fitness tracker
activewear: running shoes, shorts, leggings, water bottle, sport earbuds
sports bra: leggings, shorts, activewear, hoodie
fitness tracker: sport earbuds, running shoes, water bottle, watch strap
swimsuit: swimming goggles, towel, sunscreen, sandals
bicycle: bike helmet, bike lock, bike lights, puncture repair kit, water bottle
skateboard: bike helmet, sneakers, backpack
skis: snow boots, gloves, winter coat, beanie, thermal underwear
surfboard: wetsuit, sunscreen, towel
kayak: life jacket, dry bag, wetsuit
fishing rod: fishing lures, tackle box, fishing net, camping chair
golf clubs: baseball cap, gloves, umbrella
football: socks, shorts, water bottle
badminton racket: activewear, sneakers, water bottle

# Clothes
t-shirt: jeans, trousers, shorts, jacket, sneakers, hoodie
shirt: trousers, jeans, sweater, belt, jacket, tie
linen shirt: trousers, shorts, sandals, sunglasses
blouse: skirt, trousers, jeans, necklace, flats
sweater: jeans, trousers, shirt, scarf, boots
hoodie: sweatpants, jeans, t-shirt, sneakers, leggings
jacket: t-shirt, trousers, jeans, sweater, scarf, boots
rain jacket: sweater, hiking boots, rain boots, backpack, trousers, umbrella
winter coat: sweater, gloves, beanie, scarf, snow boots, trousers
wool coat: scarf, gloves, sweater, boots
suit: shirt, tie, dress shoes, belt
dress: high heels, sandals, handbag, necklace, earrings, flats, jacket
skirt: blouse, t-shirt, tights, sweater, flats, boots
jeans: t-shirt, shirt, belt, sneakers, sweater, jacket
trousers: shirt, t-shirt, sweater, belt, jacket
shorts: t-shirt, sneakers, sandals, baseball cap, hoodie
leggings: sports bra, activewear, hoodie, t-shirt, running shoes
sweatpants: hoodie, t-shirt, sneakers
pajamas: slippers, bathrobe, sleep mask
bra: underwear, leggings
underwear: socks, bra, t-shirt
socks: sneakers, boots, underwear
sneakers: socks, jeans, t-shirt, insoles
boots: socks, jeans, shoe polish, jacket
dress shoes: belt, shoe polish, socks, trousers
high heels: dress, handbag, tights, earrings
flats: dress, skirt, handbag, jeans
sandals: dress, shorts, sunglasses, tote bag
hiking boots: socks, hiking backpack, rain jacket, trousers, trekking poles
snow boots: socks, gloves, beanie, winter coat
rain boots: rain jacket, socks, umbrella
work boots: socks, work gloves, insoles
scarf: gloves, beanie, wool coat, sweater
gloves: beanie, scarf, winter coat
beanie: gloves, scarf, winter coat
baseball cap: sunglasses, t-shirt, hoodie
sunglasses: baseball cap, sunscreen, tote bag
belt: trousers, jeans, dress shoes, wallet
tie: shirt, suit, belt
handbag: wallet, scarf, sunglasses, high heels
crossbody bag: wallet, sunglasses, scarf
tote bag: wallet, water bottle, sunglasses
watch: watch strap, bracelet, belt, wallet
necklace: earrings, bracelet, ring, jewellery box
earrings: necklace, bracelet, ring, jewellery box
bracelet: necklace, earrings, ring, jewellery box
ring: earrings, necklace, bracelet, jewellery box
jewelry: jewellery box, jewellery cleaner, dress

# Travel and outdoors
backpack: water bottle, rain jacket, power bank, travel mug
hiking backpack: water bottle, rain jacket, headlamp, hiking boots, sleeping bag
duffel bag: toiletry bag, water bottle, towel
suitcase: toiletry bag, travel pillow, travel adapter, padlock
tent: sleeping bag, sleeping pad, headlamp, camping stove, hiking backpack, camping chair
sleeping bag: sleeping pad, tent, headlamp, hiking backpack
camping stove: saucepan, cooler, camping chair, insulated flask
camping chair: cooler, picnic blanket, tent
headlamp: power bank, tent, hiking backpack, sleeping bag
water bottle: hiking backpack, protein bars, yoga mat, lunch box
insulated flask: tea, hiking backpack, lunch box, protein bars
hammock: tarp, insect repellent, blanket
barbecue: cooking utensils, meat thermometer, apron, sauces, cooler

# Electronics and the office
smartphone: phone case, charger, screen protector, wireless earbuds, power bank
phone case: screen protector, charger, power bank
tablet: stylus, screen protector, keyboard, charger, headphones
laptop: laptop bag, mouse, USB hub, laptop stand, headphones, external hard drive, keyboard
gaming laptop: mouse, headphones, mouse pad, keyboard, game controller
creator laptop: mouse, external hard drive, monitor, headphones, keyboard
desktop computer: monitor, keyboard, mouse, webcam, power strip
monitor: HDMI cable, keyboard, mouse, webcam
keyboard: mouse, mouse pad, laptop stand, desk lamp
quiet keyboard: mouse, mouse pad, laptop stand, desk lamp
mouse: keyboard, mouse pad, laptop stand
ergonomic mouse: keyboard, mouse pad, laptop stand
laptop bag: mouse, charger, power bank
headphones: charger, power bank, charging cable
noise cancelling headphones: charger, power bank, travel pillow, charging cable
wireless earbuds: charger, power bank, charging cable
sport earbuds: fitness tracker, water bottle, charger
Bluetooth speaker: charger, power bank, charging cable
party speaker: microphone, charger, string lights
smartwatch: watch strap, wireless earbuds, charger
charger: charging cable, power bank, travel adapter
power bank: charger, charging cable
e-reader: charger, blanket, desk lamp, herbal tea
TV: soundbar, HDMI cable, streaming stick, TV stand
projector: HDMI cable, streaming stick, Bluetooth speaker, tripod
game console: game controller, headphones, HDMI cable, external hard drive
printer: ink cartridges, printer paper
ink cartridges: printer paper
digital camera: memory card, tripod, camera lens, batteries
action camera: memory card, tripod, power bank
instant camera: photo album, batteries, photo frame
drone: memory card, power bank
dash cam: memory card, charger
security camera: memory card, smart speaker
webcam: ring light, microphone, headphones
microphone: headphones, tripod, webcam
record player: Bluetooth speaker, headphones
notebook: pens, highlighters, sticky notes, pencil case
planner: pens, sticky notes, highlighters
pens: notebook, pencil case, highlighters
pencils: sketchbook, pencil case, notebook
sketchbook: pencils, coloured pencils, paints
folders: stapler, label maker, printer paper
guitar: instrument accessories, microphone, headphones
ukulele: instrument accessories, microphone
violin: instrument accessories, microphone
digital piano: headphones, instrument accessories
drum kit: instrument accessories, earplugs, headphones

# Home
desk: office chair, desk lamp, desk organiser, bookshelf
office chair: desk, desk lamp, cushion
desk lamp: light bulb, desk organiser, scented candle, blanket
floor lamp: light bulb, armchair, rug
ceiling light: light bulb
sofa: cushion, coffee table, blanket, rug, floor lamp
armchair: cushion, floor lamp, blanket, coffee table
coffee table: rug, vase, sofa, candles
dining table: dining chair, tablecloth, dinnerware set, vase
dining chair: dining table, cushion
bed frame: mattress, nightstand, bed sheets, duvet, pillow
mattress: mattress protector, bed sheets, pillow, duvet, bed frame
duvet: bed sheets, pillow, blanket
bed sheets: pillow, duvet, mattress protector
pillow: bed sheets, duvet, sleep mask
blanket: cushion, scented candle, herbal tea, mug
weighted blanket: pillow, sleep mask, herbal tea, scented candle
cushion: blanket, rug, scented candle
nightstand: desk lamp, alarm clock, chest of drawers
wardrobe: clothes hangers, storage box, mirror
chest of drawers: mirror, nightstand, desk lamp
bookshelf: storage box, photo frame, house plant
rug: cushion, curtains, coffee table
wall art: wall hooks, vase, cushion
scented candle: blanket, bath salts, herbal tea, vase
candles: vase, tablecloth, blanket
towel: bath mat, bathrobe, body wash, scented candle
shower curtain: bath mat, shower caddy, towel
washing machine: laundry detergent, laundry basket, drying rack
vacuum cleaner: mop, cleaning cloths, cleaning spray
mop: cleaning spray, broom, cleaning cloths
bouquet: vase, greeting card, chocolate
vase: bouquet, artificial flowers, candles
house plant: plant pot, plant food, watering can
succulents: plant pot, potting soil, watering can
orchid: plant pot, plant food, watering can
Christmas tree: Christmas decorations, fairy lights, wreath, wrapping paper
Christmas decorations: fairy lights, wreath, Christmas tree
Halloween decorations: fancy dress costume, sweets, candles
balloons: party banner, party tableware, birthday candles

# Kitchen and food
coffee: coffee grinder, coffee maker, mug, chocolate, biscuits, travel mug
decaf coffee: coffee grinder, coffee maker, mug, chocolate, biscuits
coffee maker: coffee, coffee grinder, mug, electric kettle
coffee grinder: coffee, coffee maker, electric kettle, kitchen scale, mug
tea: teapot, mug, electric kettle, biscuits, honey, chocolate
herbal tea: teapot, mug, electric kettle, honey, biscuits
teapot: tea, mug, herbal tea
electric kettle: tea, mug, coffee, teapot, coffee maker
mug: coffee, tea, electric kettle, chocolate
travel mug: coffee, tea, coffee maker
chocolate: coffee, tea, wine, greeting card
biscuits: tea, coffee, milk
cakes: coffee, tea, birthday candles
breakfast cereal: milk, yogurt, fresh fruit, coffee, tea, bowls
protein bars: water bottle, dried fruit, nuts, coffee
bread: cheese, eggs, honey
cheese: wine, bread, fresh fruit, nuts
pasta: sauces, cheese, cooking oil
rice: sauces, fresh vegetables, rice cooker
fresh meat: spices, fresh vegetables, sauces, wine
fish: fresh vegetables, spices, rice, wine
fresh vegetables: cooking oil, spices, fresh meat
fresh fruit: yogurt, honey, breakfast cereal
crisps: soft drinks, beer, nuts
wine: wine glasses, cheese, chocolate
beer: crisps, nuts, drinking glasses
spirits: cocktail shaker, drinking glasses, ice cube tray
frying pan: cooking utensils, cooking oil, oven mitts, saucepan, kitchen knife
saucepan: cooking utensils, colander, frying pan, oven mitts
kitchen knife: cutting board, knife sharpener, peeler
cutting board: kitchen knife, peeler
bakeware: oven mitts, kitchen scale, flour, stand mixer
stand mixer: bakeware, kitchen scale, flour
air fryer: cooking utensils, meat thermometer, oven mitts, cooking oil
blender: fresh fruit, protein powder, drinking glasses
dinnerware set: cutlery set, drinking glasses, tablecloth, bowls
bowls: cutlery set, dinnerware set, drinking glasses
lunch box: water bottle, cutlery set, insulated flask

# Children, pets, tools and the garden
nappies: baby wipes, nappy cream
baby bottle: baby formula, bibs, dummy
cot: baby sleeping bag, baby monitor, night light
stroller: child car seat, baby carrier, blanket
high chair: bibs, baby wipes
baby clothes: bibs, soft toy, baby sleeping bag
remote control car: batteries
kids scooter: bike helmet
dog food: pet bowl, pet treats, pet toys
cat food: pet bowl, cat litter, pet treats
dog leash: pet treats, pet toys, pet bowl
pet bed: pet toys, pet grooming brush, blanket
cordless drill: screws, safety glasses, spirit level, tape measure, tool box
hammer: tape measure, work gloves, safety glasses, tool box
saw: clamps, safety glasses, tape measure, work gloves, sander
screwdriver set: screws, pliers, tool box
wrench: pliers, tool box, lubricant spray
chisel: hammer, clamps, safety glasses
axe: work gloves, safety glasses, saw
paint: wall filler, ladder, sander
flashlight: batteries, multi-tool
seeds: potting soil, plant pots, watering can, fertiliser
spade: work gloves, pruning shears, potting soil
lawn mower: work gloves, leaf blower, garden hose
