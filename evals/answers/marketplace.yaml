# Model-written listings in the manner of large marketplaces and fashion shops, with model-written
# questions. The labels are as in demo.yaml.
- id: shelf
  title: 5-Tier Ladder Bookshelf, Rustic Brown
  description: Adds farmhouse charm to any room. Each shelf holds up to 33 lbs. Made of particleboard with a powder coated steel frame. An anti-tip kit is included for your family's safety. Easy assembly with numbered parts.
  attributes: {item dimensions: [23.6 x 13.8 x 70 inches], item weight: [31 pounds], style: [industrial], model number: [LS-44]}
  faq:
    - {question: "how much space is there between the shelves?", answer: "about 12.5 inches, my binders stand up fine."}
    - {question: "does it have to be attached to the wall?", answer: "mine stands on its own but i would anchor it if you have kids."}
    - {question: "can the shelves be painted?", answer: "i don't know, i never tried."}
  reviews:
    - {text: "took me about 40 minutes to put together by myself."}
    - {text: "great shelf!"}
    - {text: "the shelves look like real wood from a distance but it is a printed laminate."}
    - {text: "i bought this shelf for my books and i love it."}
    - {text: "it wobbles a bit on carpet, on the hard floor it is solid."}
    - {text: "the holes are pre drilled so you cannot move the shelves up or down."}
  questions:
    is this real wood?: [particleboard, printed laminate]
    are the shelves adjustable?: [pre drilled]
    how much weight can each shelf hold?: [33 lbs]
    what is the height between shelves: [12.5 inches]
    is it hard to assemble?: [40 minutes, Easy assembly]
    how tall is this shelf?: [item dimensions]
    can it be free standing or do i need to drill: [stands on its own]
    can i use it outside on a patio?: []
    can i buy extra shelves?: []
    是实木的吗: [particleboard, printed laminate]
    每层承重多少: [33 lbs]
    安装麻烦吗: [40 minutes, Easy assembly]
    能放室外吗: []
- id: dashcam
  title: Dash Cam 1080P with Night Vision
  description: A 170 degree lens captures four lanes. Loop recording overwrites the oldest footage when the card is full. Supports micro SD cards up to 64GB (not included). We offer friendly customer service.
  attributes: {screen size: [3 inches], mounting type: [suction cup], batteries: [1 lithium polymer], color: [black]}
  faq:
    - {question: "will it record while the car is parked?", answer: "only if something bumps the car, then it wakes up for 20 seconds."}
    - {question: "does it record sound?", answer: "yes and you can mute it with the down button."}
    - {question: "what sd card do you recommend?", answer: "i use a class 10 sandisk."}
  reviews:
    - {text: "at night you can't read plates unless you are right behind the car."}
    - {text: "the camera is good for the price."}
    - {text: "the power cord is around 11 feet, enough to tuck round the windshield."}
    - {text: "it starts recording by itself as soon as i turn the key."}
    - {text: "i had to return my first camera because of the card slot."}
    - {text: "there is no wifi or app, you have to pull the card to see videos on a computer."}
  questions:
    does it come with a memory card?: [not included]
    can i turn the audio off?: [mute it]
    does this camera turn on automatically when the car starts: [turn the key]
    can i view the videos on my phone?: [no wifi]
    how long is the cable?: [11 feet]
    how does it attach to the windshield?: [suction cup]
    will a 128gb card work in this camera?: [up to 64GB]
    does it have gps?: []
    is there a rear camera too?: []
    晚上拍得清楚吗: [read plates]
    能录音吗: [mute it]
    有定位功能吗: []
- id: pan
  title: 12 Inch Nonstick Frying Pan with Lid
  description: Cook like a chef every day. The forged aluminum body heats evenly on gas, electric and ceramic hobs. Oven safe to 400F without the lid. Free of PFOA, lead and cadmium. Hand washing is recommended.
  attributes: {material: [aluminum], item weight: [3.1 pounds], country of origin: [italy], number of pieces: ["2"]}
  faq:
    - {question: "does this work on an induction cooktop?", answer: "no. a magnet will not stick to the bottom."}
    - {question: "is the lid sold separately?", answer: "mine came with the glass lid in the box."}
  reviews:
    - {text: "eggs slide right off with no oil."}
    - {text: "this is my third pan from this brand."}
    - {text: "the handle stays cool even after half an hour on the burner."}
    - {text: "i ran it through the dishwasher a few times and the outside went dull and grey."}
    - {text: "the flat part of the bottom is only 9 inches across, 12 is rim to rim."}
    - {text: "nice pan, nice lid."}
  questions:
    can this pan go in the oven?: [Oven safe]
    is it induction compatible: [magnet]
    is this made in china?: [country of origin]
    does the handle get hot?: [stays cool]
    what is the diameter of the base of the pan?: [9 inches]
    is the pan dishwasher safe?: [Hand washing, went dull]
    does it come with a lid?: [glass lid]
    is the handle removable?: []
    what is the warranty on this pan?: []
    电磁炉能用吗: [magnet]
    能进烤箱吗: [Oven safe]
    手柄烫不烫: [stays cool]
    有保修吗: []
- id: top
  title: Ines Draped Top
  description: An easy piece that goes from desk to dinner. Cowl neck and dropped shoulders. Color Ash. 88% Lyocell, 12% Cashmere. Dry clean only. Made in Portugal. Model is 5'9" and wears a size S. Cut generously, so take a size down for a closer look. Shop our collection of knits.
  questions:
    what's it made of?: [Lyocell]
    what fabric is this: [Lyocell]
    is it cotton?: [Lyocell]
    does it run big?: [Cut generously]
    can I machine wash it: [Dry clean]
    where was it made: [Portugal]
    what kind of neckline does it have: [Cowl]
    is it see through?: []
    does it wrinkle easily: []
    什么材质: [Lyocell]
    能水洗吗: [Dry clean]
    尺码偏大吗: [Cut generously]
    透不透: []
- id: earrings
  title: Orla Drop Earrings
  description: Hand-formed in our studio, no two are quite alike. 14k gold-filled with freshwater pearls. 1.75" long and 0.5" wide. Post backs. They arrive in a linen pouch. Keep away from perfume and water.
  questions:
    how big are they?: ['1.75"']
    are they solid gold: [gold-filled]
    what are they made from?: [gold-filled]
    can I shower in them: [Keep away]
    do they come in a gift box: [linen pouch]
    are they heavy?: []
    can they be engraved: []
    尺寸多大: ['1.75"']
    重不重: []
- id: harness
  title: No Pull Dog Harness, Reflective
  description: Walks become a pleasure again. Two metal leash rings, on the chest and the back. Size M fits a chest of 22 to 28 inches. Please measure your dog before ordering. Soft padding protects the skin.
  attributes: {target species: [dog], closure type: [buckle], material: [nylon oxford]}
  faq:
    - {question: "what size for a 45 lb pit mix?", answer: "ours is 48 lbs and wears the medium with room to adjust."}
    - {question: "is a leash included?", answer: "just the harness."}
    - {question: "can it be used as a seat belt in the car?", answer: "we loop the belt through the top handle, but it is not crash tested."}
  reviews:
    - {text: "my dog loves this harness."}
    - {text: "it has to go over the head, which my rescue hates."}
    - {text: "our escape artist backed right out of it on the second walk."}
    - {text: "i throw it in the washer in a pillowcase and air dry, still looks new."}
    - {text: "the harness is a good size and the color is pretty."}
  questions:
    does it come with the leash?: [just the harness]
    my dog is 50 pounds, which size should i order?: [48 lbs]
    can a dog slip out of this harness?: [escape artist]
    is this a step in harness or over the head?: [over the head]
    is the harness washable?: [in the washer]
    are the rings metal or plastic?: [metal leash rings]
    can i get my dog's name on it?: []
    would this work for a goat?: []
- id: lights
  title: LED Strip Lights 32 ft with Remote
  description: Transform your bedroom with 16 million colors. The strip can be cut at the marks every three LEDs. For indoor use only. The package has two 16 ft rolls, a remote and a 12V adapter.
  attributes: {voltage: [12 volts], wattage: [24 watts], power source: [corded electric], part number: [sl-32]}
  faq:
    - {question: "do they work with alexa?", answer: "not directly, i use a smart plug to switch them on and off."}
    - {question: "do they remember the last color?", answer: "yes they come back on the way you left them."}
  reviews:
    - {text: "these lights are very bright and the colors are fun."}
    - {text: "when we took them down the adhesive pulled paint off the wall."}
    - {text: "you can dim them way down with the remote for a night light."}
    - {text: "the remote stopped working."}
    - {text: "the white is bluish, there is no warm white."}
    - {text: "i tried to chain a third roll and the end was too dim, two is the limit."}
  questions:
    can you cut these lights?: [can be cut]
    are these battery operated or plug in?: [corded electric, 12V adapter]
    will they damage my walls?: [pulled paint]
    are the lights dimmable: [dim them]
    can i put them outside?: [indoor use]
    can you connect multiple sets together?: [chain a third]
    can i control them with google home or alexa: [smart plug]
    do they flash to music?: []
    is there a timer on the remote?: []
    可以剪断吗: [can be cut]
    亮度能调吗: [dim them]
    能定时吗: []
- id: case
  title: Folio Case for 10.2 Inch Tablet
  description: Designed only for the 7th, 8th and 9th generation, and no other model. Magnets wake the screen when the cover opens. Premium synthetic leather outside and microfiber inside. Full access to all features.
  attributes: {form factor: [folio], item weight: [9 ounces], color: [teal]}
  faq:
    - {question: "is there a place for the pencil?", answer: "there is an elastic loop on the side."}
    - {question: "will this fit the 6th generation?", answer: "no, that one is 9.7 and the camera hole won't line up."}
  reviews:
    - {text: "fits perfectly."}
    - {text: "the color is more green than in the picture."}
    - {text: "it only stands in landscape, at two angles."}
    - {text: "my toddler dropped it on tile and the tablet was fine."}
    - {text: "i have had many cases and this case is the best case."}
  questions:
    will this case fit a 9th gen?: [Designed only]
    does it have a stylus holder?: [elastic loop]
    can it stand up vertically?: [landscape]
    is this genuine leather: [synthetic leather]
    does it protect from drops?: [toddler]
    does the case have auto sleep wake?: [Magnets wake]
    does it include a screen protector?: []
    does this case have a hand strap: []
- id: protein
  title: Vanilla Plant Protein Powder, 2 lb
  description: Fuel your day the clean way. 21 g of pea and rice protein and 150 calories in two scoops. Sweetened with stevia. About 20 servings in a tub.
  attributes: {flavor: [vanilla], item form: [powder], unit count: [32 ounce]}
  faq:
    - {question: "is there a scoop inside?", answer: "yes but it is usually buried, dig for it with a fork."}
    - {question: "how long is it good for?", answer: "the date on mine was 18 months out."}
  reviews:
    - {text: "best protein i have tried."}
    - {text: "chalky in water, but smooth in a blender with oat milk."}
    - {text: "i bake it into pancakes and muffins all the time."}
    - {text: "tastes like cake batter, a bit too sweet for me."}
  questions:
    how much protein per serving?: [21 g]
    what sweetener is used?: [stevia]
    what is the shelf life?: [18 months]
    can you just mix it with water?: [chalky]
    can i cook with this protein powder?: [pancakes]
    how many servings are in the container?: [20 servings]
    how much sodium is in it?: []
    is this kosher?: []
- id: scarf
  title: Sunday Scarf
  description: Our best seller is back. Throw it over a coat or wear it alone. 70% Alpaca, 30% Nylon. 180 x 40 cm. 210 g. Hand wash cold. Knitted in Peru. Imported. One size.
  questions:
    what is it made of: [Alpaca]
    material?: [Alpaca]
    what are the dimensions?: [180 x 40]
    how much does it weigh: [210 g]
    where is it made?: [Peru]
    how do I wash it?: [Hand wash]
    什么料子: [Alpaca]
    多重: [210 g]
- id: jug
  title: Harvest Jug
  description: A jug for every table. Stoneware. Holds 1.2 L. 21 cm tall. Dishwasher safe. Made in Poland. Colours may vary a little.
  questions:
    what's the capacity: [1.2 L]
    how tall is it?: [21 cm]
    where's it made: [Poland]
    how heavy is it?: []
    what does it come with: []
- id: fleece
  title: Tarn Fleece Pullover
  description: Stay cosy from the trailhead to the sofa in a layer that you will reach for again and again, whatever the weekend has in store. • Quarter zip. • Thumb holes. • Machine wash/dry.
  attributes: {material: [Polyester, Spandex], pattern: [Solid], climate: [Cool, Spring], eco_collection: ["No"]}
  reviews:
    - {title: Bought it twice, text: "I got one last autumn and my sister borrowed it and never gave it back, so here I am again. The colour is a little darker than in the photo but I like it anyway."}
    - {title: Not for me, text: "I really wanted to love this because all my friends have one and they wear it everywhere. Sadly the shape does nothing for me and it sits in the closet."}
    - {title: Good on the dog walk, text: "It is fine on a chilly morning with a tee underneath, though once it drops below freezing you will want a proper coat on top."}
    - {title: Slow delivery, text: "It took nearly three weeks to arrive and the parcel looked as if it had been through a war, but the top itself was undamaged."}
  questions:
    what's it made of: ["material: "]
    can it go in the dryer?: [Machine wash]
    is it warm enough for the cold months: [below freezing, "climate: "]
    does it have a zip: [Quarter zip]
    does it have pockets?: []
    does it have a hood: []
    is it waterproof?: []
    does it pill after a while?: []
    does it run large: []
    is it a check pattern?: ["pattern: "]
    is the colour like the picture?: [darker]
    有口袋吗: []
    有拉链吗: [Quarter zip]
- id: lamp
  title: Halo Desk Lamp
  description: Bring a touch of modern elegance to your workspace with a lamp whose sleek silhouette complements any interior, from a city loft to a country study. Perfect as a thoughtful gift for students, professionals and anyone who appreciates timeless design. The brass arm swivels.
  attributes: {bulb: [E14], switch: [Touch], shade: [Opal glass], cable length: [1.8 m]}
  reviews:
    - {title: Lovely, text: "We redid the spare room over the summer and this was the finishing touch, everybody who comes to stay asks where we found it."}
  questions:
    what bulb does it take: ["bulb: "]
    is the shade plastic?: ["shade: "]
    how long is the cable: ["cable length: "]
    is it a pull switch?: ["switch: "]
    can you move the arm: [swivels]
    is it dimmable?: []
    does it have a usb port: []
    is it bright enough to read by?: []
    can it be mounted on a wall: []
