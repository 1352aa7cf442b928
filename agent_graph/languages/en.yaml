script: "[a-z]"
adjective_endings: able, ible, al, ed, ful, ic, ish, ive, less, ly, ous, proof, resistant, friendly
photo_words: photo, photograph, picture, pic, image, screenshot

# Each line is a role, then the words that can play it.
words:
  # Sentences
  stop: ".,!,?,;"
  question_mark: "?"
  and: and, &, plus, as well as, along with, together with
  or: or, nor, /, and/or
  but: but, though, however
  then: then, and then, after that, afterwards
  because: because, since, cause, cuz, coz
  pause: "so, -, …, :"
  if: if, what if, suppose, supposing, imagine, say i, lets say, assuming, unless, provided,
    as long as, in case, hypothetically, only if, when i, once i, whether, depending, once, after i,
    until, till, as soon as
  maybe: maybe, might, perhaps, probably, possibly, thinking, thinking of, thinking about,
    considering, wondering, later, tomorrow, next week, next month, someday, eventually, tempted,
    almost, was going to, was about to, not sure, unsure, i would, before i, before, debating,
    accidentally, by mistake, by accident, monday, tuesday, wednesday, thursday, friday, saturday,
    sunday, tonight, payday, next time, another time, some other time, another day, in a bit,
    in a minute, this weekend, at the weekend, one day, sleep on it, think about it
  reported: says, say, said, tells, telling, told, wants me, asked me, suggested, suggests, reckons,
    thinks, keeps, nagging, meant to, meaning to, forgot to, supposed to, used to, tried to,
    plan to, planning to, planning on, intend to, hoping to, saving up to
  past: already, yesterday, last week, last month, last year, last time, ago, have you, did you,
    did i
  elsewhere: wishlist, wish list, favorites, favourites, watchlist, to the comparison
  polite: can you, could you, would you, will you, can u, could u, would you mind, can i get,
    could i get, can i have, could i have, may i have, can we, could we, why dont you, mind adding
  please: please, pls, plz, thanks, will do, it is
  asks: what, whats, which, how, how do, how much, how many, why, when, where, wheres, who, is, are,
    isnt, arent, was, were, do, does, doesnt, did, didnt, should, shall, would, will, can, could, may,
    has, have i, have you, am i, is there, are there, do you have, do you sell, do you carry,
    do you stock, have you got, how long, how heavy, how big, what happens, how can, how would,
    how to, which one, what about, how about, how much is, how much does, how much are, do i, can i
  emphatic: do
  how: how do, how can, how would, how to, where do, where can, what happens, how does
  can: can, could, may, can i, able to, possible to
  which: that, which, thats, who
  which_one: which, which one, which ones, which of

  # Verbs
  add: add, ad, throw in, toss in, pop in, chuck in, put in, stick in, add in, include, mind adding,
    put me down for, bung, bung in, tack on, sling, load up, whack, cart it
  put: put, place, throw, toss, pop, stick, chuck, drop, move, slip, shove, slap, plop, putting
  take: take, ill take, ill have, ill get, go with, go for, going with, buy, order, purchase, grab,
    get, can i get, could i get, can i have, could i have, may i have, pick, choose, select, gimme,
    snag, ill grab, id like to order, sold on, ill do, ill go for, lets do, lets get, reserve,
    bag me, sign me up for, ring up, well have, well take, well get, well go with, ill try,
    let me have, let me get, id take, sold, taking, well try
  buy: buy, order, purchase, pay, pay for
  want: want, wanna, need, id like, i would like, would like, id love, i would love, give me,
    get me, prefer, id prefer, rather have, id rather, id rather have, i would prefer, require,
    interested in, in the market for, in need of, could use, fancy, must be, has to be, needs to be,
    should be, i have no, ive got no, dont have a, dont own a, on the hunt for, run out of,
    ran out of, low on, buy me, would you get me, will like, like to have
  find: show, show me, find, find me, search, search for, look for, looking for, looking, look at,
    see, im after, i am after, after a, after some, recommend, suggest, recommendations,
    recommendation, suggestions, do you have, do you sell, do you carry, do you stock, have you got,
    you got, got any, is there, are there, browse, list, view, open, check, shopping for, shop for,
    searching for, hunting for, seeking, what about, how about, ideas, sell, pull up, track,
    review my, carry, stock any, you have, youve got, you carry, you stock, lookin for,
    happen to have, happen to sell, happen to stock, what else, bring up, display, browsing,
    get a look at, take a look, take a look at, have a look at, a look at, keep looking,
    take a peek at, locate
  about: tell me about, tell me more, tell me more about, more about, details, detail, more details,
    info, more info, information, more information, describe, specs, specifications, explain,
    tell me its, tell me the
  remove: can live without, can do without, could do without, can go without,
    remove, delete, drop, ditch, scrap, lose, dump, get rid of, take out, take off, take away,
    toss out, throw out, subtract, minus, nix, discard, erase, axe the, bin, scratch, cross off,
    strike, knock off, kill, pull, yank, cut out, do without, removing, deleting
  out: out, off, away, out of
  restore: undo, undo that, restore, readd, re add, bring back, revert
  undo: undo, undo that, revert
  back: back, back in
  change: change, make, switch, swap, replace, update, set, exchange, trade, adjust, bump, increase,
    raise, reduce, decrease, lower, cut, swap out, switch out, bump up, knock down, turn, alter,
    amend, edit, change over, knock, bring it down, take it down, bring it up, drop it to,
    take it up, double, switch to, change to, swapping, changing, switching
  clear: clear, empty, wipe, reset, clear out, empty out
  keep: keep, leave
  checkout: check out, checkout, check me out, place the order, place my order, place order,
    place an order, complete the order, complete my order, complete my purchase,
    complete the purchase, finish my order, finish the order, finalize, finalise, submit the order,
    submit my order, pay, ring me up, ring it up, settle up, confirm my order,
    put the order through, wrap it up, quote, place that order, place this order, put in the order,
    put my order in, order it all, finish up, complete checkout, take my money, ready to order,
    ready to buy, seal the deal, wrap up, close out, cash out, ring this up, the till, the register,
    send the order, process my order, process the order, confirm the order, confirm order, bill me,
    ring that up, settle, pay for
  compare: compare, comparison, contrast, difference, differences, differ, side by side, stack up,
    compared, next to each other, against each other, head to head, weigh up, line up, up against,
    comparing, differs, whats different, different between
  versus: vs, vs., versus, against
  cancel: cancel, call off, void, cancelled, canceled, cancelling
  like: like, love, similar to
  dislike: hate, dislike, cant stand, not a fan of, not into, not keen on
  remember: remember, note that, keep in mind, bear in mind, know about me
  forget: forget, forget about, ignore, never mind the, nevermind the, skip the, disregard, lift
  speak: speak, reply, answer, talk, respond, write, use, switch to
  wear: wear, im a, i am a, im size, im a size, i am a size, i am size, im an, shes a, hes a, wears,
    takes a, i wear, i usually wear, i normally wear, i always wear
  own_size: my size, my shoe size, my usual size, i wear, i usually wear, i normally wear,
    i always wear, im a, i am a, im an, im size, im a size, i am a size, i am size
  also_a_noun: drop, set, switch, clear, stick, pop, pick, slip, track, open, view, cut, lift, bin,
    basket, small, medium, large, top, light, quote, contrast, trade, gift, mini, back, cart,
    trolley, throw, pull, double

  # Denial and assent
  dont: dont, do not, not, never, no need to, no need, wont, shouldnt, stop, without, hold off on,
    hold off, avoid, didnt, cant, rather not, id rather not, neither, dont want, cant do, dont like,
    hasnt, havent, isnt, cannot, not ready to, refrain from, dont wanna, do not want
  not: not, no, non, without, dont, do not, doesnt, does not, isnt, arent, never, neither, nothing,
    none, anything but, everything but, all but, except, except for, other than, apart from,
    aside from, besides, excluding, exclude, avoid, skip, free of, free from, instead of,
    rather than, cant have, cant eat, cannot have, cannot eat, cant, cannot, wont, shouldnt,
    must not, no more, w/o, zero, rather not, id rather not, leave out, hold the, sans,
    steer clear of, stay away from, rule out, ruling out, barring, minus the, bar the, lacking,
    dont like, dont want, cant do, cant wear, cant use, cant go, havent, dont wanna, do not want
  prefix: non, anti, pre
  not_after: none of that, none of those, is out, are out, no thanks, is a no, is a no go, no good,
    wont work, wont do, off the table, is a dealbreaker, cant stand it, hate it, not for me, doesnt suit me
  except: except, except for, but, apart from, other than, besides, everything but, all but
  free_of: free
  allergic: allergic, allergic to, allergy, allergies, allergy to, intolerant, intolerant to,
    intolerance, sensitive to, react to
  allergic_to: allergic to, allergy to, intolerant to, sensitive to, react to
  nothing: nothing, none, neither
  anymore: anymore, any more, no longer, after all, any longer
  gone: can go, has to go, must go, should go, is out
  yes: yes, y, yeah, yea, yep, yup, ok, okay, k, sure, confirm, confirmed, approve, approved,
    go ahead, do it, place it, proceed, sounds good, looks good, alright, all right, correct,
    absolutely, definitely, of course, go for it, please do, agreed, lets do it, ship it,
    confirm my order, 👍, all good, looks right, thats right, thats fine, fine, perfect, great,
    good, yes please, send it, lock it in, deal, aye, affirmative, ya, yah, okey, works for me,
    go on, put it through, confirm the order, confirm order, thats correct, that is fine,
    that is correct, that is right, that looks good, that looks right, that works, its fine,
    all correct, looks fine, looks great, sounds great, do that
  beside_a_yes: please, pls, plz, now, and, i, lets, just, then, go, ready, im, oh, right now,
    right away, for me, mate
  confirm: confirm, approve
  no: no, n, nope, nah, no thanks, decline, not now, not yet, no way
  retract: wait, never mind, nevermind, scratch that, forget it, forget that, hold on, hang on,
    no wait, actually no, just kidding, not yet, not now, i mean, i meant, changed my mind,
    no sorry, sorry no, oops no, wait no, or rather, correction
  dont_mind: dont mind, dont care, do not mind, do not care, doesnt matter, does not matter,
    whatever, whichever, no preference, either, is fine, are fine, is ok, is okay, are ok, are okay,
    surprise me, not fussy, no idea, dont know, no object, not an issue, isnt an issue, up to you,
    or not, no matter, not bothered, not picky, is irrelevant, is alright, fine with, ok with,
    okay with, regardless of, never mind about, anything goes, no limit, sky is the limit
  retry: retry, try again, try it again, try that again, try once more
  skip: skip, skip the
  need_not: doesnt have to be, dont have to be, doesnt need to be, dont need to be, need not be,
    neednt be, not necessarily, no longer need

  # Pointing
  position:
    1: first, 1st, former, top one
    2: second, 2nd, latter
    3: third, 3rd, middle
    4: fourth, 4th
    5: fifth, 5th
    6: sixth, 6th
    7: seventh, 7th
    8: eighth, 8th
    9: ninth, 9th
    10: tenth, 10th
    -1: last, final, bottom one
    -2: second to last, second last, next to last, penultimate
  leading: {1: "top, first", -1: last}
  also_an_adverb: first, last, second, final
  compared: former, latter, of the two
  position_before: number, no., option, nr, num
  number_sign: "#"
  ordinal_ending: th, nd, rd, st
  line: item, line
  it: it, its, this, that, thats, the same, same, i just added, just added
  them: them, these, those, they, theyre, em
  both: both, the two, these two, those two, of the two
  all: all, everything, every, whole, entire, the lot, everything but, all but, all of,
    the whole lot
  each: each, apiece
  other: other, others, else, the rest, different, alternatives, something else, anything else,
    what else
  one: one, ones, which one, which ones, onell
  similar: similar, alike, more like, something like, anything like, along the lines of, resembling,
    closer to, in the style of, comparable
  cart: cart, basket, trolley, shopping cart, shopping bag, my bag, to bag, to the bag, to my order,
    from my order
  in_cart: in my cart, in the cart, in my basket, in the basket
  orders: orders, my order, the order, that order, this order, last order, latest order,
    recent order, order history, order status, purchases, my purchase, ordered, my package,
    my orders, any orders, did i order, have i ordered, did i buy, past purchases, that purchase,
    the purchase, previous order
  total: total, subtotal, owe, so far, altogether, combined, all told
  preferences: preferences, know about me, remember about me, about me, my preference
  criteria: filter, filters, limit, requirement, restriction, constraint, criteria, cap on

  # Plans
  plan: kit me out, kit us out, kit out, outfit me, gear me up, equip me, set me up, everything i need,
    everything we need, everything for, all i need for, what do i need for, what do i need to,
    what will i need, what should i pack, what should i bring, packing list, shopping plan, plan a,
    plan my, plan me, a plan, put together, putting together, pull together, throw together,
    what would i need, what do we need, what will we need, what would we need, what else do i need,
    what does a beginner need, what would a beginner need, what should i take for, kit her out,
    kit him out, sort me out, sort us out, hook me up, fix me up, set us up, set up my, set up our,
    setting up my, setting up our, help me set up, help me furnish, furnish my, furnish our,
    a shopping list, a checklist, everything she needs, everything he needs, everything they need,
    everything ill need, everything id need, everything needed, everything to get started
  bundle:
    "": routine, regimen, starter kit, starter pack, essentials, setup, loadout, bundle
    gift: gift set, gift basket, gift box, hamper, care package
    loose: kit, gear, set, pack, supplies, equipment, outfit, basics, package, selection
  the_plan: the plan, my plan, this plan, that plan, whole plan, the whole plan
  owns: i have, we have, ive got, weve got, i already have, already have, already own, i own, we own,
    already got, already has, already owns, already bought, my own, our own, her own, his own, borrow,
    borrowing, borrowed, lending, lend, lent, giving me, gave me, provides, is covered, are covered,
    is sorted, are sorted, is provided, are provided, rent, renting, rented, hire, hiring, hired
  move: move, reorder, put, place
  way:
    up: up, higher, earlier
    down: down, lower
    1: top, at the top, front, start, first
    -1: bottom, end, last
    before: before, above
    after: after, below

  # Counting
  numeral: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
    fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
    seventy, eighty, ninety
  scale: {100: hundred, 1000: "thousand, k, grand", 1000000: million}
  count:
    0: zero
    1: a single, a pair, a pair of
    2: a couple, a couple of, couple, twice
    6: half a dozen
    12: a dozen
  counter:
    1: pair, pairs, pieces, pcs, units, unit, packs, copies, boxes, items, box, copy, sets, jars,
      tubes, tins, cans
    12: dozen
  pack: pack, count, ct, piece
  people: people, person, persons, adults
  times: x, ×, *, qty, quantity
  quantity: quantity, qty, amount, count, number of
  more: more, extra, additional, next, next page, keep going, any more, some more, what else,
    keep looking, further, further options
  another: another, same again, the same again, one more time
  fewer: less, fewer, reduce, decrease, lower, cut
  double: double
  only: only, just
  also: also, too, as well, in addition
  instead: instead, rather, rather have, id rather, id rather have
  instead_of: instead of, rather than, in place of
  actually: actually, on second thought, sorry, oops, i mean, i meant, should be, make that,
    on second thoughts
  now: now, right now, right away

  # Figures
  currency: $, €, £, ¥, ₱, ₹, dollar, dollars, buck, bucks, usd, euro, euros, eur, quid, gbp, yuan, rmb,
    cny, yen, peso, pesos, php, rupees, us$
  currency_or_unit: {GBP: "pound, pounds"}
  banknote: {5: "a fiver, fiver", 10: "a tenner, tenner"}
  stars: star, stars, ★
  bound:
    max: under, below, less than, lower than, cheaper than, lighter than, smaller than, up to,
      at most, max, maximum, within, <, <=, ≤, sub, capped at, ceiling, limit, fewer than,
      shorter than, shy of, stretch to, as much as, no higher than, south of, inside of, do up to,
      cap it at, cap at, limit it to, keep it to
    min: over, above, more than, greater than, higher than, at least, min, minimum, >, >=, ≥,
      exceed, exceeding, exceeds, upwards of, starting at, starting from, beyond, longer than,
      bigger than, larger than, heavier than, pricier than, more expensive than, north of, past,
      go past, go over, dearer than, starting
    around: around, about, roughly, approximately, approx, near, close to, ~, circa, ballpark
  bound_after:
    max: or less, or under, or below, and under, and below, max, tops, at most, or cheaper,
      or lower, maximum, at the most, or lighter, or so max, is my limit, is the limit, ceiling,
      limit, cap, and down, or below that
    min: or more, or over, or above, and up, and above, and over, or higher, or better, minimum,
      at least, and upwards, or longer, or up, upwards, and higher, and more, or greater
    around: ish, or so, give or take, or thereabouts
  between: between
  figure: age, aged, ages, year, years, months, model, models, usage, voltage, volts, version, gen,
    generation
  through: to, -, ~, through
  facet:
    price: budget, price, prices, priced, price range, cost, costs, costing, spend, spending,
      afford, pay, money, paying, spending limit, price limit, price cap, expense, to spend, budgets
    rating: rating, ratings, rated
    brand: brand, brands, branded
    size: size, sizes, sized, sz, eu, my size, my shoe size, my usual size, im size, im a size,
      i am a size, i am size, waist
    color: color, colors, colour, colours, colored, coloured
  measured:
    weight: weigh, weighs, weighing, how heavy, lighter, heavier
    battery life: lasts, lasting, how long, last for
    material: made of, made from
  sort:
    price_asc: cheapest, least expensive, lowest price, lowest priced, most affordable, low to high,
      by price, lowest cost
    price_desc: most expensive, priciest, dearest, highest price, highest priced, high to low, costliest
    rating: best rated, top rated, highest rated, highest rating, best reviewed, best reviews, by rating
    popularity: most popular, best selling, bestselling, best seller, best sellers, bestseller,
      bestsellers, top selling, by popularity, popular, trending
  # What there is most or least of, unless the sentence names something else.
  most:
    "": most, longest, maximum, greatest
    price: highest, top priced
    weight: heaviest
    battery life: longest lasting, lasts longest, lasts the longest
    capacity/screen/volume: biggest, largest, roomiest, holds the most
  least:
    "": least, shortest, fewest
    price: lowest
    weight: lightest
    capacity/screen/volume: smallest, tiniest
  comparative:
    price_asc: cheaper, dupe, dupes, less expensive, more affordable, too expensive, too pricey, too much,
      lower priced, less pricey, cheaper than, too dear, costs less, too steep, a bit steep,
      a bit pricey, a bit expensive, a bit dear, a little pricey, a little expensive
    price_desc: pricier, more expensive, dearer, fancier, higher end, more premium, too cheap,
      pricier than, more expensive than
    rating: better rated, higher rated
  too_dear: too much, too expensive, too pricey, too dear
  sort_hint:
    price_asc: cheap, inexpensive, affordable, budget friendly, not too expensive, not expensive,
      nothing too expensive, not too pricey, on a budget, bargain
    price_desc: expensive, high end, top of the line
  well_rated: well rated, highly rated, well reviewed, good reviews, great reviews, good ratings
  size:
    XXS: xxs
    XS: xs, extra small, x small, xsmall
    S: s, small
    M: m, medium, med
    L: l, large
    XL: xl, extra large, x large, xlarge
    XXL: xxl, 2xl, xx large, xxlarge
    XXXL: xxxl, 3xl
  size_after: waist

  # Subjects
  anything: something, anything, anything new, stuff, thing, things, item, items, product, products, gift, gifts,
    present, presents, options, goods, anything but, something like, anything like
  whole_shop: item, items, product, products, thing, store, shop, catalog, catalogue, overall,
    you sell, everything, here, things
  start_over: start over, start again, new search, from scratch, something else entirely, reset
  promotion:
    sale: sale, sales, reduced, reductions, discounted, discounts, clearance, deals, on offer,
      special offers, offers, on special, specials, marked down, markdowns, promotions, bargains
    new: newest, latest, new arrivals, new arrival, whats new, is new, are new, any new,
      anything new, new stuff, new things, new products, new items, new releases, new season,
      new collection, just arrived, just landed, just come in, recently added, newly added
  occasion:
    gift: gift, gifts, present, presents, birthday, anniversary, christmas
    beginner: beginner, beginners, getting into, get into, starting out, new to, take up, get started
  recipient:
    women: wife, girlfriend, mom, mum, mother, sister, grandma, grandmother, aunt,
      for her, fiancee, gf, nan, granny, auntie, granddaughter
    men: husband, boyfriend, dad, father, brother, grandpa, grandfather, uncle, for him,
      fiance, bf, hubby, grandad, granddad, grandson
    women kids: daughter, niece
    men kids: son, nephew
  someone_else: he, she, her, his, him, friend, they, shes a, hes a, wears, takes a, shes, hes
  topic:
    price: sale, discounted, reduced, how much, how much is, how much does, how much are, price, cost, costs
    stock: in stock, stock, available, availability, how many, left, sold out
    reviews: reviews, review, rating, rated, reviewers, people say, people think, any good
    complaints: complaints, complain, downsides, drawbacks, problems, issues, cons, bad reviews
    size: size, sizes
    color: color, colors, colour, colours
  language: {en: english, zh: "chinese, mandarin"}
  praise: good, great, nice, best, better, perfect, fine, lovely, awesome, excellent, decent, worth it,
    looks good, sounds good, cute, ideal, best value, amazing
  remark:
    greeting: hi, hello, hey, hiya, howdy, good morning, good afternoon, good evening, yo, hi there,
      hey there, hello there, how are you
    thanks: thanks, thank you, thx, ty, cheers, thanks a lot, thank you so much, many thanks
    goodbye: bye, goodbye, see you, thats all, that is all, thats it, im done, good night
    policy: refund, refunds, return, returns, return policy, refund policy, shipping, delivery, ship,
      deliver, arrive, policy, payment, payment methods, credit card, paypal, opening hours

  # Small words
  a: a, an, some, after a, after some
  some: some
  the: the
  any: any, any new, all the, got any
  my: my, our
  is: is, are, be, being, was, am, looks, seems, sounds, should be, must be, has to be, needs to be
  to: to, into, up to, down to, ->, →
  into: to, into, for, with, up to, down to, switch to, drop it to, change to
  of: of, which of
  in: in, into, inside, ->, →, onto
  for: for
  with: with, has, have, having, containing, contain, contains, made of, made from, made with,
    featuring, w/
  by: by, from
  from: from
  than: than, cheaper than, pricier than, more expensive than
  too: too, very, overly
  opens_an_aside: for, with, that, which, to, thats, who, has, having, containing, featuring, w/
  filler: i, im, ive, id, ill, hed, theyd, youd, me, we, you, your, u, us, please, pls, plz, kindly, just, well, um,
    uh, hmm, oh, ah, really, quite, pretty, bit, a bit, a little, slightly, lets, let, let me,
    for sale, i saw, we saw, just saw,
    like to, would be, going to, gonna, trying to, hoping to, ready, ready to, time to, got, there,
    here, on, at, as, also, still, even, much, lot, lots, new, kind, kind of, sort, sort of, type,
    types, sorted, ideally, preferably, if possible, if you can, if available, if you have,
    make sure, for me, for now, today, asap, quick, quickly, right, yet, already, think, guess,
    help me, go, come, comes, come in, use, used, using, suitable, suited, suits, good for, works,
    work with, myself, dont forget to, up, lol, actually, ok, okay, alright, sure, go ahead,
    proceed, her, his, him, she, he, shes, hes, their, someone, friend, loves, likes, lover,
    earlier, previous, shown, showed, mentioned, results, range, version, model, style, quality,
    high quality, tell me, say, know, should, must, do, does, will, would, definitely, usually,
    normally, always, done, finished, currently, tho, ugh, tbh, youve, youre, wouldnt, happen to,
    in that case, absolute, anyway, honestly, basically, btw, haha, mate, right now, ive got,
    i have, we have, going back to, back to, these days, have to, has to, got to, gotta, looking to,
    do with, there is, theres, heres, was, were, been, had, did, makes, at all, a lot,
    at the moment, this time, again, other way round, the other way round, other way around, on top,
    at the top, yikes, wow, ouch, direct me to, too many, i get it, got it, on reflection,
    whichever is

# For the guard. A model's sentence on one of the first five subjects is replaced by the shop's own.
claims:
  deed: cart, basket, trolley, your bag, order, ordered, ordering, added, removed, checkout,
    check out, checked out, purchased, bought, reserved, paid, charged to, been charged, billed,
    confirmed, approved, cancelled, canceled, placed, on its way, on the way, is yours, now yours,
    it yours, all set, set aside, i, ive, im, ill, we, weve, for you now, taken care, purchase,
    booked, has been, have been, will be sent, card was, your card, account, address, receipt,
    invoice, transaction, held for you, saved for you, waiting for you
  # Words of `deed` that a policy uses in general, so an answer from the documents may have them.
  general_deed: order, we, paid, address, invoice, receipt
  discount: discount, discounted, % off, percent off, per cent off, half off, dollars off, sale,
    coupon, voucher, promo, promotion, promotional, code, deal, special offer, on offer, rebate,
    cashback, markdown, marked down, reduced, down from, price drop, price cut, price match,
    half price, half the price, clearance, for free, is free, are free, free of charge, free gift,
    a free, one free, comes free, no charge, no cost, costs nothing, complimentary, bundle,
    than usual, than normal, than it was,
    on the house, limited time, third off, quarter off, member, membership, loyalty, subscribe,
    subscription, going up, go up, will rise, per month, buy one, buy two
  stock: stock, stocked, restock, restocked, inventory, available, unavailable, availability,
    sold out, selling out, selling fast, sells out, left, remain, remaining, last one, last few,
    running low, running out, backorder, preorder, pre order, discontinued, hurry, on hand, supply
  policy: return, returned, returnable, refund, refunded, refundable, money back, send it back,
    sent back, bring it back, exchange, exchanged, replacement, warranty, guarantee, guaranteed,
    ship, shipping, shipped, deliver, delivery, delivered, dispatch, dispatched, arrive, postage,
    policy, trial, instalment, installment, financing, payment, pay later, tax, vat, password
  assurance: safe, safely, safer, harmless, allergy, allergic, hypoallergenic, pregnant, pregnancy,
    dermatologist, doctor, clinically, cure, heal, certified, non toxic
  harmless: in order to, added weight, added bulk, added comfort, added cost, well placed, i would,
    i recommend, i suggest, i think, great deal of, good deal of, out of 5, out of five, / 5,
    left hand, left handed, no one, first time, at first, in return, on the other hand, added sugar,
    to price, on price, and price, for the price, for its price, at that price, at this price, price difference, price gap,
    difference in price, extra cost, worth the price, at the cost of, pay off, save weight,
    save space, save time, spend time
  joint: but, while, whereas, though, although, versus, vs, so, because, since, yet
  and: and, or
  than: than, against, compared with, compared to, over the, unlike, beats, instead of
  if: if, unless, whether, for those who, for anyone who, when, should you
  denial: not, no, never, isnt, arent, doesnt, dont, wont, cant, cannot, lack, without, neither,
    nor, non, hardly
  denial_after: free
  it: it, its, this one, that one, this model, which
  every: both, all, they, them, their, each, either
  other: the other, the rest, the alternative
  first: the first, the former
  second: the second, the latter
  third: the third
  fourth: the fourth
  currency: $, us$, €, £, ¥, ₱, ₹, dollar, buck, cent, usd, euro, eur, quid, gbp, yuan, rmb, cny,
    yen, peso, rupee
  cost: cost, price, priced, pay, spend, save, saving, sells for, goes for, cheap, expensive, money
  budget: budget, your limit
  cheaper: cheaper, cheapest, less expensive, least expensive, more affordable, most affordable,
    cost less, cost least, cost the least, lower price, lowest price, lower priced, lowest priced,
    save, less costly, budget pick, budget option
  dearer: pricier, priciest, dearer, more expensive, most expensive, cost more, cost most,
    cost the most, higher price, highest price, higher priced, costlier, more costly
  less: less
  more: more, extra
  favour: recommend, i recommend, recommended, recommendation, i suggest, pick, choose, go with,
    go for, get the, buy, winner, wins, best choice, better choice, best option, better option,
    better buy, is better, is best, is the best, is the better, best overall, comes out ahead,
    the one to get, comes out on top, happier with, better off with, best for you, right for you
  reviewer: review, reviewer, owner, buyer, customer, user, rated, rating, star, score
  singular_verb: is, has, offers, would, will, makes, does, gives, comes, costs, beats, wins

# Regular expressions for coupons, addresses and half sizes. <name> stands for another entry, and <code> and
# <word> take the code. See understanding/slots/terms.py.
terms:
  joint: ['[,;!?。]|\.(?= |$)|\b(?:and|then|but)\b']
  end: ['(?: please| now| instead| again)?(?= ?(?:$|<joint>))']
  hedge: ['\b(?:don''?t|not|never|how|if|why|when|where|what|did|do you|does|will you)\b']
  the: ['(?:(?:the|my|a|this|that|our) )?']
  coupon: ['\b(?:(?:coupon|promo|promotion|promotional|discount|voucher) code|coupon|voucher|promo)\b']
  use: ['\b(?:use|using|apply|enter|redeem)']
  use_coupon:
    - '(?:(?:<use>|\badd|\btry) <the>|\b(?:my|the) )?(?:<coupon>|\bdiscount)(?: is| to)?[:,]? ?<code>'
    - '(?:<use>|\b(?:add|try|have|got)) <the>code[:,]? <code>'
    - '(?:^|\bmy |(?<=out )with |(?<=pay )with |(?<=order )with )code(?: is)?:? <code>'
    - '<use> <the><code> (?:<coupon>|code\b)'
    - '\b(?:apply|redeem) <code><end>'
    - '(?:<use> <the>(?:<coupon>|code)|<coupon>(?=:| is))(?: is)?:? (?!(?:code|please|now|again|here|too|first|instead|later|online|twice|expired|wrong|invalid|valid|missing)\b)<word><end>'
  drop_coupon:
    - '\b(?:remove|delete|drop|clear|cancel|forget|skip|take off|take out|get rid of|(?:don''?t|do not) (?:use|apply|want)|without) <the>(?:<coupon>|(?:code|discount)(?:<end>| <code>))'
    - '\btake <the>(?:<coupon>|code|discount) (?:off|out|away)\b'
    - '^no <coupon>(?: please)?[.!]?$'
  drop_address: ['^(?:please )?(?:remove|delete|forget|clear) <the>(?:\w+ )?address<end>']
  half: ['(?<=\d)(?: and a half| ?½| 1/2)']
  name_label: ['\b(?:name|recipient):']
  contact_label: ['\b(?:phone|tel|mobile|email|contact):']
  address_label: ['\baddress:']
  # Too plain to hide a remark: no word is in lower case, or all are and a number comes first.
  plain_address: ['^(?!.*\b(?-i:[a-z]{3}))[ -\u024f]+$', '^\d(?-i:[^A-Z])*$']
  # A number and a street with a town after them, or a street and a number with a postcode.
  whole_address:
    - '\b\d{1,6}[a-z]?,? [^\W\d][\w''.-]* [^\W\d][^,]*, ?\w'
    - '\w, \d{1,6}[a-z]?(?: [^\W\d][\w''.-]*){3}'
    - '\d.*(?:\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b|\b[a-z]\d[a-z] \d[a-z]\d\b|[, ] ?\b\d{5}\b)(?<=.{20})'

# How many people a plan is for. These are patterns, in which # stands for a number.
party:
  numerals: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
  # In a listing, how many it holds.
  room: '(?:sleeps|seats) (?:up to )?#|#[- ](?:person|people|man|seater)\b'
  # The whole party.
  total: '\b(?:(?:family|party|group|team) of #\b|# of us|(?:for|we.?re|we are) #(?= *(?:[,.;!?]|$|under|with|now)))'
  # Some of it. Those in one list are added up.
  member: '\b(?:(?:my|our|a|the) )?(?:# )(?:\w+ )??(?:people|persons|adults?|kids?|child|children|friends?|mates?|sons?|daughters?|boys?|girls?|teens?|teenagers?|others)\b|\b(?:my|our|a|the) (?:\w+ )??(?:wife|husband|partner|girlfriend|boyfriend|friend|mate|buddy|son|daughter|kid|child|toddler|dad|father|mum|mom|mother|brother|sister)\b(?!.s\b)'
  joiner: ',? (?:and|plus|&) |, '
  # Beside such a list, these add the speaker.
  speaker: '\b(?:with|taking|(?:me|myself)(?:,| and| plus)) $|^,? and (?:i|me|myself)\b'
  # Without the speaker, a list is the party only if it has one of these.
  everyone: 'people|persons|adult'
