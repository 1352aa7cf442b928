# Model-written listings in which many passages touch a question's subject without answering it.
# The labels are as in demo.yaml.
- id: kettle
  title: Glass Electric Kettle, 1.7 Liter Cordless Water Boiler
  description: this electric kettle boils water faster than a microwave. the kettle shuts off by itself 30 seconds after the water boils. a blue led lights the glass while it heats. cordless pouring makes serving easy. a wide opening lets your hand in for cleaning.
  attributes: {voltage: [120 volts], capacity: [1.7 liters], material: [glass], item weight: [2.4 pounds]}
  faq:
    - {question: "does any plastic touch the water?", answer: "the filter frame and the underside of the lid are plastic, the rest is glass and steel."}
    - {question: "can i use this kettle in germany?", answer: "not without a transformer, it is 110-120v only."}
    - {question: "does the kettle keep water warm?", answer: "no, it only boils and turns off."}
    - {question: "is the water level easy to see?", answer: "yes."}
    - {question: "can i boil milk in this kettle?", answer: "sorry, i have only used it for water."}
  reviews:
    - {text: "best electric kettle i have owned."}
    - {text: "no plastic smell at all."}
    - {text: "a full kettle takes about seven minutes, one mug is under two."}
    - {text: "i love watching the water boil."}
    - {text: "the cord on the base is only about two feet so you need an outlet close by."}
    - {text: "it is nice that there is no cord in the way."}
    - {text: "there's no beep or whistle, just a quiet click, so i forget about it."}
    - {text: "my old kettle had a whistle and a temperature dial."}
    - {text: "the glass gets very hot but the handle does not."}
  questions:
    is there plastic inside the kettle?: [filter frame]
    how long does this kettle take to boil water?: [seven minutes]
    how long is the cord?: [two feet]
    does this kettle whistle when the water is ready?: [no beep]
    is it 220v?: [110-120v, "voltage: "]
    does this electric kettle have auto shut off?: [shuts off, turns off]
    does it have a keep warm function: [only boils]
    can you heat milk in it?: []
    can you turn off the blue light?: []
- id: chair
  title: Ergonomic Mesh Office Chair with Flip-up Arms
  description: the office chair is built for long hours at the desk. breathable mesh back with lumbar support. seat height adjusts from 17.5 to 21 inches. the chair rocks back but locks only upright. tested to 250 lbs.
  attributes: {item weight: [27 pounds], arm style: [flip-up], seat material: [foam], item dimensions: [24 x 24 x 40 inches]}
  faq:
    - {question: "what is the width between the arms?", answer: "19 inches inside to inside."}
    - {question: "can the arms be left off?", answer: "yes, the back bolts to the seat so it works fine without them."}
    - {question: "how high are the arms from the floor?", answer: "about 26 inches at the lowest setting."}
    - {question: "is this chair good for a tall person?", answer: "i am 6'2 and the back ends below my shoulder blades, so i would say no."}
    - {question: "where can i get new wheels?", answer: "contact the seller."}
  reviews:
    - {text: "great office chair for the price."}
    - {text: "i like the arms."}
    - {text: "the wheels left scratches all over my hardwood, get a mat."}
    - {text: "the wheels were easy to pop in."}
    - {text: "the seat is comfortable."}
    - {text: "the lumbar pad is fixed in place and hits me too low."}
    - {text: "i needed a chair with lumbar support for my back."}
    - {text: "the box was heavy, too much weight for me to carry upstairs."}
  questions:
    what is the weight limit of this chair?: [250 lbs]
    are the armrests removable?: [left off]
    how high does the seat go?: [17.5 to 21]
    is the lumbar support adjustable?: [fixed in place]
    are the wheels ok on wood floors?: [scratches]
    does this office chair recline and lock?: [rocks back]
    i'm 6 ft 3, will this chair work for me?: [tall person]
    do the wheels lock?: []
    can you add a headrest to this chair?: []
- id: printer
  title: Compact Wireless Inkjet Printer, Print Scan Copy
  description: print, scan and copy with one compact printer. print from your phone with the free app or airprint. a starter black and a tri-color cartridge are in the box. two sided printing is manual. the tray takes 60 sheets.
  attributes: {connectivity: ["wi-fi, usb"], max print speed: [8 ppm], printer output: [color], model name: [dj-2700]}
  faq:
    - {question: "does it come with a usb cable?", answer: "no, only the power cord. i had to buy one."}
    - {question: "what ink does this printer take?", answer: "number 67, regular or xl."}
    - {question: "will it print on cardstock?", answer: "65 lb goes through, 110 lb jams every time."}
    - {question: "does it work with a chromebook?", answer: "yes my kids print from their school chromebooks over wifi."}
    - {question: "does the printer scan?", answer: "yes it does."}
  reviews:
    - {text: "this printer eats ink."}
    - {text: "ink is expensive."}
    - {text: "it will still print in black when the color cartridge is empty or taken out."}
    - {text: "the color prints look nice."}
    - {text: "no document feeder, so you scan one page at a time on the glass."}
    - {text: "i needed a printer to print and scan documents."}
    - {text: "it only sees 2.4ghz networks, which took me an hour to figure out."}
    - {text: "the wifi setup was a pain."}
  questions:
    does this printer come with ink?: [starter black]
    can it print double sided automatically?: [two sided]
    can i scan multiple pages at once?: [document feeder]
    does it support 5g wifi?: [2.4ghz]
    can i print with only the black cartridge?: [still print in black]
    which cartridges do i buy for it: [number 67]
    can i print from an iphone with this printer?: [airprint]
    will thick paper work? i make greeting cards: [cardstock]
    does this printer fax?: []
    can it print on legal size paper?: []
- id: tent
  title: 4 Person Dome Camping Tent with Rainfly
  description: this camping tent is perfect for family trips. the floor measures 9 x 7 feet with a center height of 4 ft 11 in. welded corners and inverted seams keep water out. stakes and a carry bag are included.
  attributes: {occupancy: [4 person], item weight: [9.8 pounds], seasons: [3 season], pole material: [fiberglass]}
  faq:
    - {question: "will a queen air mattress fit?", answer: "yes with about two feet left on one side for bags."}
    - {question: "can one person set it up?", answer: "i did it alone in 15 minutes the first time."}
    - {question: "does the tent have a floor?", answer: "yes, a sewn in tarp floor."}
    - {question: "how big is the bag?", answer: "not sure, not very big."}
  reviews:
    - {text: "great tent, we love camping in it."}
    - {text: "we had a thunderstorm all night and stayed completely dry."}
    - {text: "haven't had it in the rain yet."}
    - {text: "with the fly off the whole roof is mesh and you can see the stars."}
    - {text: "the rainfly is small."}
    - {text: "buy better stakes."}
    - {text: "i am 5'6 and have to stoop, you cannot stand up in it."}
    - {text: "there is a little zip port by the door to run an extension cord."}
    - {text: "set up the tent in the yard for the kids."}
  questions:
    is this tent waterproof in heavy rain?: [thunderstorm, keep water out]
    can you stand up in this tent?: [stoop, center height]
    does the tent come with stakes?: [stakes and a carry]
    is it easy to set up by yourself?: [alone in 15]
    what are the floor dimensions?: [9 x 7]
    is the top screened when you remove the rainfly?: [whole roof]
    would a queen size bed fit inside the tent: [queen air]
    is there an opening for a power cable?: [zip port]
    what size is it when packed in the bag?: []
- id: dye
  title: Semi-Permanent Hair Color, Violet, 4 oz
  description: vivid hair color that conditions as it colors. no developer is needed, apply it straight from the jar. for best results lighten hair first. do not use on eyebrows or lashes.
  attributes: {item form: [cream], color: [violet], liquid volume: [4 fluid ounces]}
  faq:
    - {question: "will this show on dark brown hair without bleach?", answer: "only a faint tint in the sun."}
    - {question: "how many jars for long hair?", answer: "mine is mid back and thick and i need two."}
    - {question: "how long do you leave it in?", answer: "30 minutes per the jar but i do two hours."}
    - {question: "is this color more blue or red?", answer: "on me it leans blue."}
  reviews:
    - {text: "i love this hair color so much."}
    - {text: "it stayed bright for about four weeks, washing twice a week in cold water."}
    - {text: "i have long hair."}
    - {text: "my pillowcases and the tub are purple now."}
    - {text: "i have some gray and wanted to try a fun color."}
    - {text: "it slid right off my grays, they were white again after one wash."}
    - {text: "i mix it with conditioner to get a pastel lilac."}
    - {text: "i have been dyeing my dark hair for years."}
  questions:
    how long does the color last in your hair?: [four weeks]
    does this hair color cover gray?: [slid right off]
    do i need to mix it with developer?: [no developer]
    will it work on black hair?: [faint tint, lighten hair first]
    does it stain?: [pillowcases]
    is one jar enough?: [i need two]
    can i use this on my eyebrows: [eyebrows or]
    can i use it on a synthetic wig?: []
- id: doorbell
  title: Wireless Doorbell Kit, 1 Button and 2 Receivers
  description: never miss a visitor with this wireless doorbell. the receivers plug into any outlet, and the button runs on a coin cell that is already fitted. 52 chimes and 5 volume levels. range up to 1000 feet in the open.
  attributes: {batteries: [1 cr2032 included], color: [white], number of items: ["3"]}
  faq:
    - {question: "can i add a second button for the back door?", answer: "yes, and you can give each button its own tune."}
    - {question: "can i add more receivers?", answer: "as many as you like."}
    - {question: "does it connect to my old doorbell wires?", answer: "no wires are used at all."}
  reviews:
    - {text: "this doorbell works great."}
    - {text: "the button has been out in rain and snow for two winters with no trouble."}
    - {text: "the button looks nice outside."}
    - {text: "so many chimes to choose from."}
    - {text: "after a power cut it goes back to the default chime, annoying."}
    - {text: "the receiver flashes blue when it rings, which helps my deaf mother."}
    - {text: "stuck the button on with the tape provided, there are screws too."}
    - {text: "the volume is good."}
  questions:
    is the doorbell button weatherproof?: [two winters]
    do the receivers need batteries?: [plug into any]
    can front and back doors have different chimes?: [its own tune]
    does it light up for the hard of hearing?: [flashes blue]
    how do you mount the button?: [tape provided]
    can you adjust the volume on this doorbell?: [5 volume]
    does it remember the chime when unplugged?: [power cut]
    can i record my own chime?: []
