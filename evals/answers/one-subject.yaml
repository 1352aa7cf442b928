# Model-written listings whose passages are all on the subject of one question, as the best of
# hundreds of reviews would be. The labels are as in demo.yaml.
- id: robot-vacuum-cleaner
  title: Robot Vacuum Cleaner, Self-Charging
  reviews:
  - {text: 'it gets to the top step, senses the edge and turns around every time.'}
  - {text: i carry it up and down the stairs to do both floors.}
  - {text: it fell apart after six months.}
  faq:
  - {question: 'does it clean stairs?', answer: no robot can climb stairs.}
  - {question: 'will it drive off a ledge?', answer: 'no, there are drop sensors underneath.'}
  description: slim enough to go under beds and sofas.
  attributes:
    surface recommendation: ['hard floor, carpet']
  questions:
    will it fall down the stairs?: [it gets to the top, will it drive off a]
- id: memory-foam-mattress-topper
  title: Memory Foam Mattress Topper, Queen
  description: the bamboo cover zips off and is machine washable.
  reviews:
  - {text: the cover is very soft.}
  - {text: i washed my sheets and put them over the topper right away.}
  faq:
  - {question: 'can you wash the foam?', answer: 'no, it would fall to pieces.'}
  - {question: 'does it come with a cover?', answer: yes it does.}
  attributes:
    cover material: [bamboo rayon]
  questions:
    is the cover removable for washing?: [the bamboo cover zips off]
- id: bluetooth-car-fm-transmitter
  title: Bluetooth Car FM Transmitter
  faq:
  - {question: 'does this stay on all the time?', answer: 'depends on your lighter socket. mine cuts power with the ignition so it goes off, in my wife''s ford it stays lit.'}
  - {question: 'how do i turn off the voice?', answer: you can't.}
  reviews:
  - {text: it shows the car battery voltage when you turn it on.}
  - {text: charges my phone battery quickly.}
  - {text: 'no power button, so you have to unplug it if your outlet is always live.'}
  description: turn your old car into a smart car.
  questions:
    does it turn off when the car is off or will it drain my battery?: [does this stay on all, 'no power button, so you']
- id: stainless-steel-trash-can
  title: Stainless Steel Trash Can, 13 Gallon
  reviews:
  - {text: regular 13 gallon kitchen bags fit with a little to spare.}
  - {text: the size is perfect for our kitchen.}
  - {text: the ring hides the bag nicely.}
  faq:
  - {question: 'do i need special liners?', answer: 'no, i use ordinary tall kitchen drawstring ones.'}
  - {question: 'what size is the opening?', answer: about 12 by 9.}
  attributes:
    size: [13 gallon]
  description: bag changes are quick and clean.
  questions:
    what size bags does it use?: [regular 13 gallon kitchen bags, 'do i need special liners?']
- id: kids-balance-bike
  title: Kids Balance Bike, 12 Inch
  description: puncture proof eva tires never need pumping.
  reviews:
  - {text: the tires are a good size.}
  - {text: the foam on the handlebar tore.}
  - {text: 'wish it had real inflatable tires, these hard ones slide on our wood floor.'}
  faq:
  - {question: 'can you replace the tires?', answer: the maker sells spares.}
  attributes:
    wheel size: [12 inches]
  questions:
    are the tires air filled or foam?: [puncture proof eva tires never, wish it had real inflatable]
- id: electric-toothbrush-with-4-heads
  title: Electric Toothbrush with 4 Heads
  description: ipx7 waterproof, so it is safe in the bath.
  reviews:
  - {text: i use it twice a day.}
  - {text: i keep the charger next to the shower.}
  faq:
  - {question: 'can i use other brands'' heads?', answer: 'no, only theirs fit.'}
  - {question: 'is it waterproof?', answer: yes i brush while showering daily and no issues in a year.}
  attributes:
    power source: [battery]
  questions:
    can i use it in the shower?: ['ipx7 waterproof, so it is', 'is it waterproof?']
- id: blackout-curtains
  title: Blackout Curtains, 52 x 84
  description: sold as a pair, each 52 inches wide.
  reviews:
  - {text: i ordered two sets for the bedroom.}
  - {text: one panel was a little longer.}
  - {text: these panels block most of the light.}
  attributes:
    number of items: ['2']
  faq:
  - {question: 'is the color the same on both sides of the panel?', answer: yes.}
  - {question: 'how many come in a package?', answer: you get 2 curtains.}
  questions:
    is this one panel or two?: ['sold as a pair, each', 'number of items:', how many come in a]
- id: usb-condenser-microphone
  title: USB Condenser Microphone
  reviews:
  - {text: plugged it into my playstation 4 and it was recognized right away.}
  - {text: this mic works great.}
  - {text: my son uses this mic for gaming.}
  faq:
  - {question: 'does it work with xbox one?', answer: 'no, xbox does not take usb mics.'}
  description: works with windows and mac without drivers.
  attributes:
    connector type: [usb]
  questions:
    will this mic work with a ps4?: [plugged it into my playstation]
- id: cast-iron-dutch-oven
  title: Cast Iron Dutch Oven, 6 Qt Enameled
  faq:
  - {question: 'how hot can the lid go?', answer: the knob is steel so 500 degrees like the rest.}
  - {question: 'is it dishwasher safe?', answer: yes but hand wash is better.}
  reviews:
  - {text: the lid fits tightly.}
  - {text: i use this dutch oven all the time in the oven.}
  - {text: the knob came loose and i tightened it.}
  description: pot and lid withstand oven heat to 500f.
  questions:
    is the knob on the lid oven safe?: [how hot can the lid, pot and lid withstand oven]
- id: women-s-fleece-lined-leggings
  title: Women's Fleece Lined Leggings
  reviews:
  - {text: did the squat test in front of my sister and nothing shows.}
  - {text: they slide down when i bend over.}
  - {text: you can see the fleece at the ankle.}
  faq:
  - {question: 'are they shiny?', answer: a little bit.}
  - {question: 'can you see underwear through them?', answer: 'not in the black, they are totally opaque.'}
  description: thick, warm and stretchy.
  questions:
    are they see through when you bend over?: [did the squat test in, can you see underwear through]
- id: garden-hose
  title: Garden Hose, 50 ft Expandable
  description: solid brass connectors resist rust.
  reviews:
  - {text: the plastic nozzle broke in a week.}
  - {text: it leaks at the fitting.}
  - {text: better than my old plastic hose.}
  faq:
  - {question: 'what size are the fittings?', answer: standard 3/4 inch.}
  attributes:
    material: ['latex, polyester']
  questions:
    are the fittings brass or plastic?: [solid brass connectors resist rust.]
- id: digital-kitchen-scale
  title: Digital Kitchen Scale
  faq:
  - {question: 'how precise is it?', answer: 'whole grams only, no decimals.'}
  - {question: 'does it measure in pounds?', answer: yes pounds and ounces.}
  reviews:
  - {text: i use it to measure flour in grams.}
  - {text: seems accurate.}
  description: switch between grams, ounces and milliliters. weighs up to 11 lb in 1 g steps.
  questions:
    does it measure in tenths of a gram?: ['how precise is it?', weighs up to 11 lb]
- id: baby-video-monitor
  title: Baby Video Monitor, 5 Inch
  description: a closed 2.4ghz link means no internet or app is required.
  reviews:
  - {text: it works all over our house.}
  - {text: it made our wifi slower.}
  - {text: we took it to a cabin with no internet and it worked fine.}
  faq:
  - {question: 'can i add a second camera?', answer: yes up to four.}
  - {question: 'does the camera need to be plugged in to work?', answer: yes.}
  questions:
    does this need wifi to work?: [a closed 2.4ghz link means, we took it to a]
- id: wall-mount-for-32-55-inch-tv
  title: Wall Mount for 32-55 Inch TV
  description: pulls out 15.4 inches and folds back to 2.6.
  reviews:
  - {text: it extends and swivels smoothly.}
  - {text: easy to put on the wall.}
  - {text: 'fully out, the back of the tv is about 16 inches off the wall.'}
  faq:
  - {question: 'how far apart can the studs be?', answer: it goes on a single stud.}
  attributes:
    item dimensions: [17 x 3 x 17 inches]
  questions:
    how far does it extend from the wall?: [pulls out 15.4 inches and, 'fully out, the back of']
- id: cat-water-fountain
  title: Cat Water Fountain, 2 L
  description: replace the filter every two to four weeks.
  reviews:
  - {text: the filter catches a lot of hair.}
  - {text: i change the water every other day.}
  - {text: with two cats a filter lasts us about three weeks.}
  faq:
  - {question: 'how many filters come with it?', answer: three.}
  - {question: 'where do you buy the filters?', answer: 'here, search the brand.'}
  questions:
    how often do you change the filter?: [replace the filter every two, with two cats a filter]
- id: laptop-backpack-with-usb-port
  title: Laptop Backpack with USB Port
  reviews:
  - {text: flew four times with it as my personal item and it slid under the seat in front.}
  - {text: i bought it for airplane travel.}
  - {text: everything fits.}
  faq:
  - {question: 'will it fit a 17 inch laptop?', answer: 'no, 15.6 at most.'}
  description: a luggage strap slides over your suitcase handle.
  attributes:
    item dimensions: [18 x 12 x 7 inches]
  questions:
    will it fit under an airplane seat?: [flew four times with it]
- id: gel-nail-polish-set
  title: Gel Nail Polish Set, 6 Colors
  description: must be cured under a uv or led lamp.
  reviews:
  - {text: the colors are lighter than pictured.}
  - {text: you need three coats.}
  - {text: i love doing my nails with this.}
  faq:
  - {question: 'does it come with a lamp?', answer: no just the polish.}
  - {question: 'will it air dry?', answer: no it stays wet forever without a lamp.}
  questions:
    do you need a uv light for this?: [must be cured under a, 'will it air dry?']
- id: air-fryer
  title: Air Fryer, 4 Quart
  faq:
  - {question: 'what is the nonstick made of?', answer: 'the company told me ptfe, which is the same as teflon, but pfoa free.'}
  - {question: 'how big is the basket?', answer: 8 inches square.}
  reviews:
  - {text: the basket is easy to clean.}
  - {text: the coating started to peel.}
  description: the basket is dishwasher safe.
  attributes:
    material: [plastic]
  questions:
    is the basket coated with teflon?: [what is the nonstick made]
- id: resistance-bands-set
  title: Resistance Bands Set
  description: five bands, from 10 lb yellow to 50 lb black.
  reviews:
  - {text: good resistance bands.}
  - {text: the heaviest band snapped.}
  - {text: not enough resistance for me.}
  faq:
  - {question: 'can you combine bands?', answer: yes clip several to the handles.}
  attributes:
    item weight: [1.5 pounds]
  questions:
    what is the resistance of the heaviest band?: ['five bands, from 10 lb']
- id: smart-plug
  title: Smart Plug, 2 Pack
  reviews:
  - {text: 'timers are stored in the plug, my lamp still came on while our router was dead.'}
  - {text: setting a schedule is easy.}
  - {text: it keeps dropping off the internet.}
  description: create schedules from anywhere.
  faq:
  - {question: 'does it need a hub?', answer: no.}
  - {question: 'what happens after a power outage?', answer: it comes back in the off state.}
  questions:
    does it keep the schedule if the internet goes out?: [timers are stored in the]
- id: men-s-leather-work-boots
  title: Men's Leather Work Boots
  attributes:
    toe style: [soft toe]
  reviews:
  - {text: my toes have plenty of room.}
  - {text: these are great work boots.}
  faq:
  - {question: 'do they have a safety toe?', answer: 'no, this version is a plain toe.'}
  - {question: 'are these waterproof?', answer: no.}
  description: a steel shank supports the arch.
  questions:
    are these steel toe?: ['toe style:', do they have a safety]
- id: portable-ice-maker
  title: Portable Ice Maker
  reviews:
  - {text: 'it is not a freezer, the ice slowly melts and drains back to be made again.'}
  - {text: makes ice fast.}
  - {text: i keep it on the counter.}
  description: makes 26 lbs of ice a day.
  faq:
  - {question: 'what shape is the ice?', answer: hollow bullets.}
  - {question: 'is the bin refrigerated?', answer: 'no only insulated, move the ice to your freezer.'}
  questions:
    does it keep the ice frozen?: ['it is not a freezer,', 'is the bin refrigerated?']
- id: acoustic-guitar-starter-kit
  title: Acoustic Guitar Starter Kit
  attributes:
    string material: [phosphor bronze steel]
  reviews:
  - {text: the strings buzz a bit.}
  - {text: it comes with extra strings.}
  - {text: the metal strings hurt my daughter's fingers at first.}
  faq:
  - {question: 'can i put nylon strings on it?', answer: i would not.}
  description: a nylon gig bag is included.
  questions:
    are the strings nylon or steel?: ['string material:', the metal strings hurt my]
- id: shower-head
  title: Shower Head, High Pressure
  reviews:
  - {text: i pulled the little green restrictor out with pliers in ten seconds.}
  - {text: the flow is great.}
  - {text: removing the old shower head was the hard part.}
  attributes:
    flow rate: [1.8 gpm]
  faq:
  - {question: 'can the head be removed from the holder?', answer: 'it is fixed, not handheld.'}
  description: a powerful spray even at low flow.
  questions:
    can the flow restrictor be removed?: [i pulled the little green]
- id: dog-crate
  title: Dog Crate, 36 Inch Folding
  description: includes a divider panel and a plastic tray.
  reviews:
  - {text: wish the divider were easier to move.}
  - {text: it came with a bent door.}
  - {text: great crate for our puppy.}
  - {text: we used the divider that came with it until he grew.}
  faq:
  - {question: 'does it come with a pad?', answer: no.}
  questions:
    does it come with a divider?: [includes a divider panel and, we used the divider that]
- id: projector
  title: Projector, 1080p Mini
  faq:
  - {question: 'does netflix mirror?', answer: 'no, it is blocked by copyright, you need a fire stick.'}
  reviews:
  - {text: we watch movies on it every weekend.}
  - {text: connecting my phone needed an adapter.}
  - {text: netflix only gave sound and a black screen from my iphone.}
  description: connects to your phone, laptop or console.
  attributes:
    connectivity: ['hdmi, usb']
  questions:
    can i watch netflix from my phone on it?: ['does netflix mirror?', netflix only gave sound and]
- id: sewing-machine-for-beginners
  title: Sewing Machine for Beginners
  reviews:
  - {text: hemmed three pairs of jeans with a size 16 needle and it managed the seams.}
  - {text: i can sew anything now.}
  - {text: i have not tried it on denim yet.}
  faq:
  - {question: 'can it sew leather?', answer: i doubt it.}
  description: 27 stitches for all your sewing.
  attributes:
    material: ['metal, plastic']
  questions:
    can it sew through denim?: [hemmed three pairs of jeans]
- id: solar-path-lights
  title: Solar Path Lights, 8 Pack
  reviews:
  - {text: after a sunny day they are still glowing at 4 am.}
  - {text: they look pretty at night.}
  - {text: 'they did not last long, half died by fall.'}
  description: 8 to 10 hours of light from a full charge.
  faq:
  - {question: 'how long are the stakes?', answer: 4 inches.}
  - {question: 'do they come on by themselves at night?', answer: yes.}
  questions:
    how long do they stay on at night?: [after a sunny day they, 8 to 10 hours of]
- id: yoga-ball
  title: Yoga Ball, 65 cm
  description: comes with a foot pump and two plugs.
  reviews:
  - {text: it took forever to pump up.}
  - {text: i used my bike pump.}
  - {text: the little pump in the box is slow but works.}
  faq:
  - {question: 'is a base included?', answer: no.}
  attributes:
    size: [65 cm]
  questions:
    is a pump included?: [comes with a foot pump, the little pump in the]
- id: mechanical-keyboard
  title: Mechanical Keyboard, RGB
  faq:
  - {question: 'can it be all white?', answer: yes fn plus end picks a single static color.}
  - {question: 'can you turn the lights off?', answer: yes.}
  reviews:
  - {text: the lights are bright and colorful.}
  - {text: solid keyboard.}
  description: 18 lighting effects.
  attributes:
    color: [black]
  questions:
    can you set the lights to one solid color?: ['can it be all white?']
- id: car-seat-cushion
  title: Car Seat Cushion, Memory Foam
  reviews:
  - {text: it squashes to about an inch under my 180 lbs.}
  - {text: nice and thick.}
  - {text: i sit on it all day.}
  attributes:
    item dimensions: [17 x 17 x 3 inches]
  faq:
  - {question: 'how wide is it?', answer: 17 inches.}
  description: thick foam relieves pressure when sitting.
  questions:
    how thick is it when you sit on it?: [it squashes to about an]
- id: hair-dryer
  title: Hair Dryer, Ionic 1875W
  faq:
  - {question: 'can i use it in europe?', answer: 'no, 125v only, it will burn out.'}
  attributes:
    voltage: [125 volts]
    wattage: ['1875']
  reviews:
  - {text: very powerful dryer.}
  - {text: i travel with this dryer.}
  description: dual speed and three heat settings.
  questions:
    is this dual voltage?: [can i use it in, 'voltage:']
- id: glass-food-containers
  title: Glass Food Containers, Set of 5
  description: remove the lids before microwaving or baking.
  reviews:
  - {text: i use these in the microwave daily.}
  - {text: the lids snap on tight.}
  - {text: 'one lid warped in the microwave, then i read you are not supposed to.'}
  faq:
  - {question: 'can the lids go in the dishwasher?', answer: top rack.}
  - {question: 'can they go in the freezer?', answer: yes.}
  questions:
    can the lids go in the microwave?: [remove the lids before microwaving, one lid warped in the]
- id: fitness-tracker-watch
  title: Fitness Tracker Watch
  reviews:
  - {text: you can read messages but there is no way to answer them.}
  - {text: i like getting my texts on it.}
  - {text: the text is too small.}
  description: call and text alerts on your wrist.
  faq:
  - {question: 'can you change the band on it?', answer: yes.}
  - {question: 'can i respond to messages?', answer: 'no, view only.'}
  questions:
    can you reply to texts on it?: [you can read messages but, 'can i respond to messages?']
- id: inflatable-kayak
  title: Inflatable Kayak, 2 Person
  reviews:
  - {text: 'i take out one seat, move the other to the middle and paddle solo all the time.'}
  - {text: one person can carry it.}
  - {text: we use it on the lake.}
  description: room for two people.
  faq:
  - {question: 'can it hold two adults and a dog?', answer: up to 400 lbs.}
  attributes:
    seating capacity: ['2']
  questions:
    can one person use it alone?: ['i take out one seat,']
- id: peel-and-stick-wallpaper
  title: Peel and Stick Wallpaper
  reviews:
  - {text: on our orange peel walls it was on the floor by morning.}
  - {text: it sticks really well.}
  - {text: it has a nice texture.}
  description: for smooth, clean surfaces only.
  faq:
  - {question: 'will it stick to glass?', answer: yes.}
  - {question: 'does it damage walls?', answer: not mine.}
  questions:
    will it stick to textured walls?: [on our orange peel walls, 'for smooth, clean surfaces only.']
- id: coffee-maker
  title: Coffee Maker, 12 Cup Programmable
  description: shuts off automatically after two hours.
  reviews:
  - {text: the warming plate is peeling.}
  - {text: the coffee stays hot.}
  - {text: i have had it a long time.}
  faq:
  - {question: 'how long does it take to brew?', answer: about 10 minutes.}
  - {question: 'does it turn itself off?', answer: yes 2 hrs after brewing.}
  questions:
    how long does the warming plate stay on?: [shuts off automatically after two, 'does it turn itself off?']
- id: bike-lock
  title: Bike Lock, U Style
  reviews:
  - {text: 'came with three keys, one has a tiny light.'}
  - {text: the key sticks sometimes.}
  - {text: you get what you pay for.}
  faq:
  - {question: 'what if i lose the key?', answer: register the code for a new one.}
  attributes:
    lock type: [key]
  description: the keyway has a dust cover.
  questions:
    how many keys do you get?: ['came with three keys, one']
- id: toddler-rain-boots
  title: Toddler Rain Boots
  reviews:
  - {text: 'my son is a 7 and the 7 fell off him, order a size down.'}
  - {text: he loves to run through big puddles.}
  - {text: so cute on small feet.}
  faq:
  - {question: 'are these toddler or big kid sizes?', answer: toddler.}
  - {question: 'true to size?', answer: 'a bit large, fine with thick socks.'}
  description: handles help small hands pull them on.
  questions:
    do these run big or small?: [my son is a 7, 'true to size?']
- id: external-hard-drive
  title: External Hard Drive, 2TB
  description: formatted ntfs for windows; reformatting is required for mac.
  reviews:
  - {text: works fine.}
  - {text: i bought it to back up my mac.}
  - {text: my macbook could read it but not write until i erased it in disk utility.}
  faq:
  - {question: 'does it work with ps4?', answer: yes.}
  attributes:
    hardware platform: ['pc, mac']
  questions:
    does it work on a mac without reformatting?: [formatted ntfs for windows; reformatting, my macbook could read it]
