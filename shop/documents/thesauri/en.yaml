# How shoppers and documents word the same idea. An idea is named by plain English, which joins the
# languages. Any form of a word will do, and a word may stand for several ideas.

# Matters of the shop's service. A message that names one is put to the documents.
services:
  return: returnable, send back, sent back, send it back, sent it back, send them back,
    send something back, send things back, take back, take it back, take them back, bring back,
    bring it back, give it back, ship it back, post it back, mail it back, changed my mind,
    change my mind, change of mind, send this back, send these back, ship them back,
    post them back
  refund: refundable, money back, reimburse, reimbursement
  exchange: exchangeable, swap it for, swap them for, swap for, different size, another size,
    different colour, different color
  warranty: guarantee, guaranteed, still covered, am i covered, is it covered, are they covered,
    is that covered, covered for, under warranty
  delivery: deliver, ship, shipment, postage, courier, carrier, send to, post to, mail to, p&p,
    shipping fee, send it to, send them to, shipping option
  arrive: arrival, get here, get to me, reach me, turn up, show up, get my order, get my parcel,
    get my package, receive, delivery time, shipping time, delivery take, shipping take, get there,
    gets to, get to my, come in time, take to come, take to get, eta, reach
  dispatch: despatch, ship out, send out, sent out, go out, leave the warehouse, warehouse, cutoff,
    cut off, ship today, same day, processing time, handling time, be sent, get sent
  express delivery: express, expedited, expedite, next day, rush, by tomorrow, next working day,
    urgent, faster delivery, faster shipping, fast delivery, fast shipping, overnight shipping,
    overnight delivery, priority shipping, quicker, sooner, faster, fastest, in a hurry,
    need it fast, need it tomorrow, speed up
  parcel: package
  tracking: tracking number, tracking link, track my, track an, track the, track it, where is my,
    wheres my, follow my, order status, status of my
  address: somewhere else, moving house, moved house, redirect, reroute
  po box: p o box, post office box
  pickup: pick up, pick it up, collect, pickup point, collection point, click and collect, locker
  signature: sign for
  customs: custom duty, duty fee, import duty, import fee, import tax, import charge, tariff, duty,
    duties, border
  tax: vat, gst
  payment: pay by, pay with, pay using, payment method, way to pay, get charged, be charged,
    charge my, charge me, ways to pay, how do i pay, how can i pay, when do i pay, pay upfront,
    pay in advance, billed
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
    support email, contact details, support available, help desk
  opening hours: business hours, your hours, are you open
  phone number: telephone number, hotline, call you, by phone
  physical store: physical shop, showroom, in store, in person, retail store, store location
  gift wrapping: gift wrap, giftwrap, gift message, gift note
  gift card: gift voucher, gift certificate
  store credit: ""
  loyalty programme: loyalty, reward point, reward program, rewards scheme, membership, member
  price match: price adjustment, price protection
  student discount: ""
  wholesale: bulk order, bulk discount, in bulk
  subscription: subscribe
  newsletter: unsubscribe, mailing list
  password: ""
  privacy: gdpr
  trade in: buy back
  insurance: insure
  size guide: size chart, true to size, half size, between size, between two size, what size,
    which size, size conversion, wide fitting, wide feet
  alterations: alteration, hemming, shorten, hem, tailoring, take up, taken up
  shop account: my account, an account, log in, login, sign up, register

# What can go wrong. A shopper who only tells of it is asking what to do.
troubles:
  damaged: damage, broken, broke, break, cracked, smashed, torn, ripped, dented, crushed,
    shattered, leak, scratched, chipped, bent, spilled, in pieces
  faulty: fault, defect, defective, malfunction, stop working, not working, doesnt work, broke,
    break, died, wont turn on, wont work, wont charge, quit working, fell apart, falling apart,
    came apart, fails
  wrong item: wrong product, wrong thing, wrong one, wrong order, incorrect item, different item,
    sent the wrong, sent me the wrong, received the wrong, got the wrong, not what i ordered, not what you ordered, mix up
  lost: lose, missing, never arrived, never came, stolen, disappeared, never showed,
    never turned up, never got, didnt get, didnt receive, never received, vanished
  late: delay, overdue, hasnt arrived, not arrived, hasnt come, not here, still waiting, no sign,
    taking too long, taking so long, stuck in transit, not turned up, hasnt turned up,
    hasnt shown up
  nobody at home: not home, at home, nobody home, nobody is home, no one is home, no one home,
    nobodys home, im out, im not in, im away, miss the delivery, missed delivery, miss the courier,
    im at work, not there, not in, nobody is in, nobodys in, no one is in, miss the, missed the,
    nobody there, no one there
  irritation: irritate, rash, allergic, allergy, reaction, break out, broke me out, itch, sting,
    breakout, redness, burning, hives, reacted

ideas:
  return: back
  refund: ""
  exchange: swap, another size, different size, bigger size, smaller size, wrong size,
    too small, too big, too large, too tight, doesnt fit, dont fit,
    another colour, another color, different colour, different color
  replacement: replace, new one
  warranty: cover
  delivery: delivery time, shipping time, delivery take, shipping take, arrive
  how long: how many days, how soon, how fast, how quickly, days, weeks, months, years, hours, minutes,
    when will, when do, when can, period, window, deadline, time limit, delivery time, shipping time, delivery take, shipping take
  when: when will, when do, when can, what time, days, hours, before, until, pm
  cost: how much, fee, price, free, charge for, free of charge, extra charge, $, dollar, deduct,
    pay for, who pays, pay extra, postage, surcharge, shipping fee, charged for, expensive
  minimum: at least, threshold
  pay: paid, payment, pay for, pay by, pay with, pay using
  tracking: track, trace
  cancel: cancellation, call off
  change: modify, update, amend, edit, correct, fix, wrong, mistake
  upgrade: update
  sound: beep, chime, noise, tone
  fit: ""
  size: size guide, what size, which size, sizing
  procedure: how to, how do i, how can i, process, steps, start, request, instructions
  worn: wear, wore, unworn, used, tried on, try on
  opened: open, unopened, seal, unsealed
  tags: label, tag
  packaging: box
  gift: present, gave me, given, birthday
  repair: fix, mend
  dropped: fell, fall, accident, accidentally
  water: wet, liquid
  weekend: saturday, sunday
  holiday: christmas, new year
  country: abroad, overseas, international, internationally, worldwide, europe, asia, africa, uk
  united states: usa, the us, america, the states, u s
  email: e mail, contact
  personal data: data
  erase: wipe, reset, delete
  measure: measurement
  foot: feet
  chest: bust
  inside leg: inseam, leg length
  back length: my back, your back, torso
  wide: width, broad, narrow, wide fitting, wide feet
  larger: bigger, size up, go up
  shrink: shrinkage, shrank, shrunk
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
  outside: outdoors, street, a run, a hike, a walk
  between: in between
  reason: dont like, didnt like, dont want, changed my mind, change my mind, change of mind,
    unwanted
  convert: conversion, equivalent

# A passage on the wider kind of goods holds for these.
covers:
  electronics: computer, phone, smartphone, headphones, speaker, smartwatch, tablet, keyboard, mouse,
    camera, charger, power bank, e-reader, television, monitor
  appliance: kettle, grinder, blender, toaster, microwave
  food: snack, granola, cereal

# Words that only set the scene.
setting: order, parcel, procedure, when, time, new, old, today, yesterday, convert, morning, week,
  last, first, again, same, instead, friend, sister, brother, mum, mom, dad, wife, husband

# Words that say nothing of what is asked.
idle: i, im, ive, id, ill, me, my, we, our, us, you, youre, he, she, her, his, they, them, their,
  there, these, those, what, whats, which, how, why, who, where, can, cant, cannot, could, may,
  might, will, wont, would, shall, should, must, do, does, did, dont, doesnt, didnt, have, has,
  had, am, was, were, been, isnt, on, up, out, off, about, into, if, so, than, then, any, some,
  all, also, too, still, just, only, even, ever, really, actually, already, please, hi, hello, hey,
  thanks, ok, okay, get, got, go, want, need, like, know, tell, wonder, happen, possible, able,
  allowed, offer, accept, support, provide, policy, way, thing, something, anything, stuff, item,
  product, one, someone, guys, shop, usually, normally, take, come, make, put, give, buy, bought,
  purchase, right, best, properly, now, here, after, once, available, option, question, kind, much,
  many, mean, work, explain, sure, use, to use, s, myself, see, exactly, anyone, anyway, else, yet,
  though, because, while, over, through, own, very, bit, lot, think, say, said, find, help, try,
  keep, let, u, ur, pls, quick question, live, supposed, correct, correctly, ago, no, not, yes
