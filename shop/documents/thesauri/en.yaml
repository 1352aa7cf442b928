# How shoppers and documents word the same idea. An idea is named by plain English, which joins the
# languages. Any form of a word will do, and a word may stand for several ideas.

# Matters of the shop's service. A message that names one is put to the documents.
services:
  return: returnable, send back, sent back, send it back, sent it back, send them back,
    send something back, send things back, take back, take it back, take them back, bring back,
    bring it back, give it back, ship it back, post it back, mail it back, changed my mind,
    change my mind, change of mind, send this back, send these back, ship them back, post them back,
    can go back, be sent back, returns label, return label, unwanted item, cooling off,
    cannot be returned, cant be returned, non returnable, not returnable, drop off a return,
    no questions asked, returns window
  refund: refundable, money back, reimburse, reimbursement, cash back, my money, repay, repaid,
    pay me back, credited
  exchange: exchangeable, swap it for, swap them for, swap for, different size, another size,
    different colour, different color, trade it for, trade them for, switch sizes, switch it for,
    switch them for
  warranty: guarantee, guaranteed, still covered, am i covered, is it covered, are they covered,
    is that covered, covered for, under warranty, void, voided, lifetime guarantee
  delivery: deliver, ship, shipment, postage, courier, carrier, send to, post to, mail to, p&p,
    shipping fee, send it to, send them to, shipping option, driver, postman, mailman, delivery man,
    delivery guy, freight, s&h
  arrive: arrival, get here, get to me, reach me, turn up, show up, get my order, get my parcel,
    get my package, receive, delivery time, shipping time, delivery take, shipping take, get there,
    gets to, get to my, come in time, take to come, take to get, eta, reach, at my door, to my door,
    be here, be with me, get it by, have it by, lead time, transit time, in transit, to show up,
    make it here
  dispatch: despatch, ship out, send out, sent out, go out, leave the warehouse, warehouse, cutoff,
    cut off, ship today, same day, processing time, handling time, be sent, get sent, get it out,
    goes out, leave you, leaves you, order by, be posted, get posted
  express delivery: express, expedited, expedite, next day, rush, by tomorrow, next working day,
    urgent, faster delivery, faster shipping, fast delivery, fast shipping, overnight shipping,
    overnight delivery, priority shipping, quicker, sooner, faster, fastest, in a hurry,
    need it fast, need it tomorrow, speed up, overnight it, get it overnight, send it overnight,
    asap, same day delivery, speedy, one day delivery, two day shipping
  parcel: package
  tracking: tracking number, tracking link, track my, track an, track the, track it, where is my,
    wheres my, follow my, order status, status of my, tracking info, tracking code, keep track of my
  address: somewhere else, moving house, moved house, redirect, reroute, zip code, postcode,
    postal code, house number, apartment number, flat number, street name
  po box: p o box, post office box
  pickup: pick up, pick it up, collect, pickup point, collection point, click and collect, locker
  signature: sign for
  customs: custom duty, duty fee, import duty, import fee, import tax, import charge, tariff, duty,
    duties, border, brokerage, clear customs
  tax: vat, gst
  payment: pay by, pay with, pay using, payment method, way to pay, get charged, be charged,
    charge my, charge me, ways to pay, how do i pay, how can i pay, when do i pay, pay upfront,
    pay in advance, billed, payment option, forms of payment, ask for my card, want my card,
    need my card, checkout payment, how does payment work
  credit card: debit card, bank card, visa, mastercard, amex, american express, card detail, card number, my card
  paypal: ""
  alipay: ""
  wechat: wechat pay
  apple pay: ""
  google pay: ""
  bank transfer: wire transfer
  cash on delivery: pay cash, pay in cash, accept cash, take cash, cod, pay on delivery
  instalments: installment, klarna, afterpay, pay later, financing, monthly payment, pay monthly
  cryptocurrency: crypto, bitcoin
  invoice: ""
  receipt: proof of purchase
  customer service: customer support, support team, contact you, contact the shop, contact support,
    get in touch, reach you, your email, helpdesk, email you, write to you, support hours,
    support email, contact details, support available, help desk, anyone there, someone there,
    your team, your staff, live chat, complaint, who do i contact, who do i email, if i need help,
    reply to emails
  opening hours: business hours, your hours, are you open
  phone number: telephone number, hotline, call you, by phone
  physical store: physical shop, showroom, in store, in person, retail store, store location
  gift wrapping: gift wrap, giftwrap, gift message, gift note, wrap it, wrapped as a gift
  gift card: gift voucher, gift certificate
  store credit: ""
  loyalty programme: loyalty, reward point, reward program, rewards scheme, membership, member
  price match: price adjustment, price protection
  student discount: ""
  wholesale: bulk order, bulk discount, in bulk
  subscription: subscribe
  newsletter: unsubscribe, mailing list, marketing email
  password: ""
  privacy: gdpr
  trade in: buy back
  insurance: insure
  size guide: size chart, true to size, half size, between size, between two size, what size,
    which size, size conversion, wide fitting, wide feet, sizing chart, sizing guide
  alterations: alteration, hemming, shorten, hem, tailoring, take up, taken up, alter, tailor,
    cut shorter
  shop account: my account, an account, log in, login, sign up, register
  coupon: promo code, discount code, voucher code, coupon code
  referral: refer a friend, affiliate
  authenticity: counterfeit, knockoff, fakes
  extended warranty: extend the warranty, protection plan, applecare
  delivery slot: time slot, delivery window, schedule delivery, schedule a delivery, call me before,
    call ahead, call before
  choice of carrier: which courier, which carrier, what courier, what carrier, fedex, dhl, usps
  combined orders: combine orders, merge orders, combine shipping, ship together
  installation: assembly service, assemble it, install it
  engraving: engrave, monogram, embroider my
  rental: rent, hire a
  preorder: pre order, backorder, back order
  restocking: restock, back in stock, stock alert
  free sample: ""
  vacancies: hiring, job opening, careers, internship
  website: your site, your app
  order limit: limit on how many, quantity limit, maximum order
  made to measure: bespoke, custom made, custom size

# What can go wrong. A shopper who only tells of it is asking what to do.
troubles:
  damaged: damage, broken, broke, break, cracked, smashed, torn, ripped, dented, crushed, shattered,
    leak, scratched, chipped, bent, in pieces, crack, snapped, squashed, bashed, busted, mangled,
    scuffed, stained, a hole in, a tear in, a dent, smash, in bits, destroyed
  faulty: fault, defect, defective, malfunction, stop working, not working, doesnt work, broke,
    break, died, wont turn on, wont work, wont charge, quit working, fell apart, falling apart,
    came apart, fails, gave out, gave up, packed up, packed in, conked out, went dead, is dead,
    wont start, wont switch on, acting up, playing up, coming apart, came off, coming off,
    stopped charging, no longer works, isnt working, glitching, failed
  wrong item: wrong product, wrong thing, wrong one, wrong order, incorrect item, different item,
    sent the wrong, sent me the wrong, received the wrong, got the wrong, not what i ordered,
    not what you ordered, mix up, wrong colour, wrong color, wrong model, someone elses order,
    mixed up my order, different product, different thing, different model, something else entirely
  lost: lose, missing, never arrived, never came, stolen, disappeared, never showed,
    never turned up, never got, didnt get, didnt receive, never received, vanished, gone missing,
    went missing, got lost, nowhere to be found
  late: delay, overdue, hasnt arrived, not arrived, hasnt come, not here, still waiting, no sign,
    taking too long, taking so long, stuck in transit, not turned up, hasnt turned up,
    hasnt shown up, nothing has come, nothing has arrived, nothing yet, still nothing,
    still not here, isnt here, held up, hasnt moved, taking forever, taking ages, been waiting,
    was due, havent received, havent got it, havent gotten
  nobody at home: not home, nobody home, nobody is home, no one is home, no one home, nobodys home,
    im out, im not in, im away, miss the delivery, missed delivery, miss the courier, im at work,
    nobody is in, nobodys in, no one is in, nobody there, no one there, nobody answers,
    no one answers, out of town, on vacation, on holiday, not around, not be home, wont be home,
    wont be in, be away, be out, nobody around, no one around, not at home, nobody is at home,
    nobody at home, no one at home, no one is at home, isnt home, im not there, im not home,
    miss the parcel, missed the courier, missed the delivery, miss the driver, missed the driver,
    were out, not in when, leave it with, safe place, redeliver, redelivery
  irritation: irritate, rash, allergic, allergy, reaction, break out, broke me out, itch, sting,
    breakout, burning, hives, reacted, itchy, blotchy, blotches, swollen, inflamed, welts, flare up,
    flared up, peeling, pimples, burns, skin reaction

ideas:
  return: back
  refund: ""
  exchange: swap, another size, different size, bigger size, smaller size, wrong size, too small,
    too big, too large, too tight, doesnt fit, dont fit, another colour, another color,
    different colour, different color, pinch, too snug, too loose, too baggy, too short, too narrow
  replacement: replace, new one
  warranty: cover
  delivery: delivery time, shipping time, delivery take, shipping take, arrive, driver, postman,
    mailman
  how long: how many days, how soon, how fast, how quickly, days, weeks, months, years, hours,
    minutes, when will, when do, when can, period, window, deadline, time limit, delivery time,
    shipping time, delivery take, shipping take, too late
  when: when will, when do, when can, what time, days, hours, before, until, pm
  cost: how much, fee, price, free, charge for, free of charge, extra charge, $, dollar, deduct,
    pay for, who pays, pay extra, postage, surcharge, shipping fee, charged for, expensive,
    hidden charge, extra fee, additional charge, out of pocket, on me
  minimum: at least, threshold, certain amount, spend, minimum order, small order
  pay: paid, payment, pay for, pay by, pay with, pay using
  tracking: track, trace
  cancel: cancellation, call off, back out of, withdraw, stop the order, stop my order, be stopped,
    undo the order
  change: modify, update, amend, edit, correct, fix, wrong, mistake, switch
  upgrade: update
  sound: beep, chime, noise, tone
  fit: ""
  size: size guide, what size, which size, sizing
  procedure: how to, how do i, how can i, process, steps, start, request, instructions,
    what do i do, what do i need to do, where do i send, how does it work, go about, drop off,
    drop it off, hand in, arrange, set up a return, initiate
  worn: wear, wore, unworn, used, tried on, try on, walked in, hiked in, ran in, broken in
  opened: open, unopened, seal, unsealed, unwrapped, sealed, wrapper
  tags: label, tag, hangtag
  packaging: box
  gift: present, gave me, given, birthday, for my birthday, for christmas, birthday present,
    christmas present
  repair: fix, mend, repair shop, third party
  dropped: fell, fall, accident, accidentally
  water: wet, liquid, spilled, spilt, spill, soaked, submerged, toilet, pool
  weekend: saturday, sunday
  holiday: christmas, new year, thanksgiving, easter, bank holiday, labor day, memorial day,
    july 4th, xmas, boxing day, new years
  country: abroad, overseas, international, internationally, worldwide, europe, asia, africa, uk
  united states: usa, the us, america, the states, u s, new york, nyc, los angeles, chicago,
    seattle, boston, miami, san francisco, denver, houston, california, texas, florida, alaska,
    hawaii, stateside, ohio, oregon, colorado, georgia, virginia, michigan, arizona, illinois,
    pennsylvania, massachusetts, new jersey, washington, utah, nevada, minnesota, atlanta, dallas,
    austin, portland
  email: e mail, contact
  personal data: data, my photos, my files, my stuff on
  erase: wipe, reset, delete, factory reset, clear
  measure: measurement, tape measure
  foot: feet
  chest: bust
  inside leg: inseam, leg length, the legs, inner leg
  back length: my back, your back, torso, torso length
  wide: width, broad, narrow, wide fitting, wide feet
  larger: bigger, size up, go up, round up, next size up
  shrink: shrinkage, shrank, shrunk, get smaller, go smaller, come out smaller
  wash: unwashed, launder, washing machine
  clean: wash, rinse, wipe
  tumble dry: dryer
  descale: limescale, scale, decalcify
  charge: recharge
  turn on: switch on, power on
  turn off: switch off, shut off, power off, mute, silence, disable
  pair: connect
  temperature: how hot, degrees, °
  maximum: max, up to, at most
  store: storage
  centimetres: cm, centimeter
  electronics: electronic, gadget, device
  appliance: ""
  food: groceries
  dispatch: ship, send, leave
  outside: outdoors, street, a run, a hike, a walk, to work, on the trail, on a hike, muddy,
    pavement, sidewalk
  between: in between
  reason: dont like, didnt like, dont want, changed my mind, change my mind, change of mind,
    unwanted
  convert: conversion, equivalent
  china: beijing, shanghai, shenzhen, guangzhou, chengdu, hangzhou
  canada: toronto, vancouver, montreal, ottawa, calgary, ontario, quebec, alberta, british columbia
  united kingdom: london, manchester, england, scotland, wales, britain
  australia: sydney, melbourne
  france: paris
  germany: berlin, munich
  japan: tokyo
  ireland: dublin
  not returnable: cannot be returned, cant be returned, non returnable, final sale
  head: head circumference
  accessories: charging cable, the cable, the charger, the manual, all the parts
  sign out: log out, logout, log off, sign off
  sleeve: arm length
  indoors: inside the house, around the house, living room, at home, on the carpet
  further: second, next one, more than one

# What a shopper's phrase is first put as, where a list of words could not catch it. These are regular
# expressions, tried in order on lower case with no apostrophes. … is a few words of one sentence.
# What a group catches is kept.
rewordings:
  wrong item:
    - '(?:i|we) (?:ordered|asked for|paid for|bought|chose|picked) … (?:but|and|yet),? (?:i |you |they |it |what )?(?:got|received|sent|shipped|was sent|came|arrived|turned up)(?! (?:it|them|damaged|broken|late|with|in pieces|a rash))[^,.?!]*'
    - '(?:got|received|sent|shipped) … instead of[^,.?!]*'
    - '(?:isnt|not|arent|nothing like|different from|different to) (?:what|the \w+) i (?:ordered|bought|asked for|chose)'
    - '(?:sent|shipped|delivered|received|got)(?: me)? (?:the|a) wrong \w+'
  late parcel:
    - '(?:its been|it has been|waited|ordered) … (?:days|weeks?|month) … (?:nothing|no parcel|no package|not here)(?: has \w+)?'
    - '(?:should have|supposed to|meant to) (?:arrived?|come|been here|be here)'
  irritation:
    - '(?:skin|face|cheeks?|eyes?|neck|woke up|me) (?:\w+ ){0,3}?(?:red|sore|raw|puffy|bumpy)(?= and|\W*$|[,.]| after| since| from)'
    - '(?:came|come|broke) out in \w+'
    - 'redness'
  how long refund:
    - '(?:when|how long|how soon|how quickly) … (?:money|funds) … (?:back|returned|account|card|bank)(?: (?:on|in|to|into) my \w+)?'
    - '(?:when|how long|how soon) … (?:see|get|have) (?:the|my) money'
  refund:
    - '(?:money|funds) (?:\w+ ){1,2}back(?: (?:on|in|to|into) my \w+)?'
    - '(?:go|goes|put|paid|credited) back (?:on|onto|to|into) my (?:\w+ )?(?:card|account|paypal)'
  return refund:
    - '(?<=i )(?:still )?(?:get|have) a refund'
    - '(?<=[,.] )refund(?=\?)'
  without accessories:
    - '(?:i|ive|i have) (?:lost|misplaced) (?:the|a|one of the) (?:\w+ )?(?:cable|charger|manual|case|lid|tips|adapter|strap)'
  without:
    - '(?:i|ive|i have) (?:lost|misplaced|threw (?:away|out)|binned|tossed)(?= (?:the|my) (?:original )?(?:box|packaging|tags?|receipt))'
  cancel order:
    - '(?:ordered|bought|placed)(?: \w+){0,3} by (?:mistake|accident)'
    - 'accidentally (?:ordered|bought|placed)'
  us size guide:
    - '(?:im|i am|i wear|i take)(?: normally| usually)? (?:an? |size )+(\d\d?) in(?= (?:dress|shoe|boot|trouser|pant))'
  size guide:
    - 'am i an?(?= (?:x?s|m|x?l|small|medium|large)\b)'
  fit:
    - 'the right (?:length|size|fit) for me'
  cost:
    - '(?:charge me|be charged|get charged)(?= (?:if|for|to|extra|anything))'
  exchange colour:
    - '(?:swap|switch|trade|exchange|change) (?:it|them|this|these) for (?:the|an?) (?:black|white|grey|gray|navy|blue|green|red|brown|pink|beige)(?= ?(?:one|ones|pair|instead|\?|$))'
  exchange size:
    - '(?:swap|switch|trade|exchange) … for …(?:sizes?(?: up| down)?|bigger|smaller|larger)'
    - '(?:get|have|send)(?: me)? (?:a|the|one) (?:next )?(?:size (?:up|down|bigger|smaller)|(?:bigger|smaller|larger) (?:size|pair|one)) instead'
  return:
    - '(?:send|post|mail|ship) (it|them) (?:back )?to you'
    - '(?:send|sending|sent|take|taking|bring|give|post|posted|mail|mailed|ship|shipped) ((?:it|them|(?:the|my|this|these|those|a|an|some)(?: \w+){0,3}?)) back'
    - 'have (?:it|them) back'
    - '(?<=can )((?:\w+ ){1,3}?)go back(?! to)'
    - '(?<=regret )(?:buying|ordering)'
  return period:
    - 'how long … to (?:decide|change my mind|make up my mind)'
  warranty repair:
    - '(?:will|would|do|can) you (?:fix|repair|mend)(?! (?:my|the) (?:address|order))(?: it| them)?(?: for free)?'
  between two sizes:
    - '(?:half ?way |right |stuck |in )?between (?:an? |the |size )?(?:x?s|m|x?l|small|medium|large|[34]\d) and (?:an? |the |size )?(?:m|x{0,2}l|medium|large|extra large|[34]\d)(?! ?(?:dollars|bucks|usd|cm|inch|degrees|l\b|lit))(?<!\d)'
    - '(?:size|go|round) up or (?:size |go |round )?down|should i round (?:up|down)'
    - '(?:borderline|on the cusp|straddle|straddling) (?:\w+ ){0,2}sizes'
  what size:
    - '(?:what|which) ((?!is |are )\w+) size'
  country delivery:
    - '(?:get|send|post|mail) (?:things|stuff|orders|anything) (?:out |over )?to(?: me)?'
  cash on delivery:
    - 'pay (?:\w+ ){0,2}(?:the (?:driver|courier|postman)(?: at the door)?|at the door|on arrival|when (?:it|the \w+) (?:arrives|comes|gets here))'
  payment taken when order:
    - '(?:take|taking) (?:the|my) (?:money|payment)(?: (?:straight|right) away| immediately| up ?front)?'
    - '(?:pay|charged) (?:straight away|right away|immediately|up front)'
  tax customs:
    - '(?:hidden|surprise|extra|additional) (?:charges|fees|costs)(?: on top)?(?=…(?:border|into|import|abroad))'
  tracking:
    - 'where (?:my|the) (?:order|parcel|package|stuff|delivery) (?:is|has got to|has gone|s at)'
  change address:
    - '(?:gave|put|entered|typed|used)(?: you| in)? (?:my|the|an?) (?:old|wrong|incorrect|previous) (?:address|zip code|postcode|house number|apartment|flat|street)'

# A passage on the wider kind of goods holds for these.
covers:
  electronics: computer, phone, smartphone, headphones, speaker, smartwatch, tablet, keyboard, mouse,
    camera, charger, power bank, e-reader, television, monitor
  appliance: kettle, grinder, blender, toaster, microwave
  food: snack, granola, cereal

# Words that only set the scene.
setting: order, parcel, procedure, when, time, new, old, today, yesterday, convert, morning, week,
  last, first, again, same, instead, friend, sister, brother, mum, mom, dad, wife, husband, aunt,
  uncle, grandma, grandpa, son, daughter, boyfriend, girlfriend, partner, night, next, problem,
  issue

# Words that say nothing of what is asked.
idle: i, im, ive, id, ill, me, my, we, our, us, you, youre, he, she, her, his, they, them, their,
  there, these, those, what, whats, which, how, why, who, where, can, cant, cannot, could, may,
  might, will, wont, would, shall, should, must, do, does, did, dont, doesnt, didnt, have, has, had,
  am, was, were, been, isnt, on, up, out, off, about, into, if, so, than, then, any, some, all,
  also, too, still, just, only, even, ever, really, actually, already, please, hi, hello, hey,
  thanks, ok, okay, get, got, go, want, need, like, know, tell, wonder, happen, possible, able,
  allowed, offer, accept, support, provide, policy, way, thing, something, anything, stuff, item,
  product, one, someone, guys, shop, usually, normally, take, come, make, put, give, buy, bought,
  purchase, right, best, properly, now, here, after, once, available, option, question, kind, much,
  many, mean, work, explain, sure, use, to use, s, myself, see, exactly, anyone, anyway, else, yet,
  though, because, while, over, through, own, very, bit, lot, think, say, said, find, help, try,
  keep, let, u, ur, pls, quick question, live, supposed, correct, correctly, ago, no, not, yes,
  oops, um, hmm, sorry, obviously, basically, literally, honestly, sort of, kind of, kinda, roughly,
  approximately, maybe, perhaps, somehow, curious, wondering, chance, since, till, came, gave, be,
  being, its, thats, theres, ya, yall, gonna, wanna, whereabouts, quite, pretty, deal, situation
