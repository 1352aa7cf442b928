# Words have commas between. The first of a metric, dimension or grain is its name in replies.
words:
  metric:
    revenue: revenue, sales, turnover, income, takings, gmv, earn, earned, earning, money, sales value, brought in, bring in, did we make, have we made, did i make, have i made, did we take, spend, spent, sales amount, order amount, total order value, value of orders, how much did we sell, how much have we sold, how much did i sell
    orders: orders, order count, order volume, purchases, transactions, how many sales, number of sales
    order_value: average order value, order value, aov, basket value, basket size, average order, average basket, order size, revenue per order, spend per order, avg order value, average value of an order
    units: units sold, units, items sold, pieces, quantity, sales volume, how many items, how many products did we sell, number of items, unit sales
    units_per_order: units per order, items per order, how many items per order, average items per order
    average_price: average price, average selling price, unit price, price per unit
    discounts: discounts, coupon discounts
    delivery_charges: delivery charges, delivery fees, shipping charges, shipping fees, shipping revenue, delivery revenue
    tax: tax, sales tax, vat
    new_customers: new customers, new buyers, new shoppers, first time buyers, first time customers
    all_orders: orders taken, orders of any status
    cancelled_orders: cancelled orders, canceled orders, cancellations, cancelled, canceled
    expired_orders: expired orders, expired, lapsed
    cancellation_rate: cancellation rate, cancel rate, rate of cancellation
    stock: stock, inventory, units in stock, stock level
    searches: searches, search volume
    failed_searches: failed searches, searches failed, no results, zero results, found nothing, find nothing, returned nothing, empty searches
    failed_search_rate: failed search rate, search failure rate, zero result rate, no result rate
  # Metrics only if nothing else is named.
  hint:
    units: sell, sold, selling, buy, bought, buying
  dimension:
    category: category, department, product category
    subcategory: subcategory, sub category, product type
    brand: brand, maker, vendor
    product: product, item
    customer_type: customer type, new and returning, new vs returning, new versus returning, new and returning customers, new vs returning customers, new versus returning customers
    status: status
    weekday: weekday, day of week, day of the week, days of the week
    query: search term, query, search query, keyword, term
  grain:
    day: day, daily
    week: week, weekly, week by week
    month: month, monthly, month by month
    quarter: quarter, quarterly
    year: year, yearly, annual, annually
  order:
    most: top, most, highest, biggest, largest, leading, busiest, strongest
    least: bottom, least, lowest, smallest, fewest, slowest, weakest
  merit:
    best: best
    worst: worst
  # An order, unless periods are compared.
  degree:
    most: high
    least: low, weak, bad, poor, slow
  customer_type:
    returning: returning customers, repeat customers, returning buyers, repeat buyers
  status:
    shipped: shipped
    delivered: delivered
  share: share, percent, percentage, proportion, fraction, mix
  versus: compare, compared, comparison, versus, vs, against, than, below, above, lower, higher, more, less, fewer, better, worse, difference
  year_before: year over year, year on year, yoy, a year earlier, a year before, year before, same period last year, same time last year, same month last year, same quarter last year
  all_time: all time, ever, overall, altogether
  vague: recently, recent, lately, these days, nowadays, latest, earlier, a while ago, back then, season, holidays, spring, summer, autumn, winter
  without: excluding, exclude, except, without, apart from, other than, not, besides
  joiner: and, or, plus, as well as, along with, together with
  count: how many, number of, count of
  pointer: by, per, each, every, which, over, across
  someone: people, shoppers, customers, buyers, visitors, users, shop, store
  # These tie a question to the one before it: `again` anywhere, the others as its first word.
  again: what about, how about, instead, same
  opener: but, then, now, also
  only: only, just
  pronoun: that, it, those, them
  go_on: answer anyway, yes, ok, okay, sure, go on, go ahead
  write: delete, erase, truncate, wipe
  # Made of known words, but no metric answers them.
  unknown: biggest order, largest order, smallest order, highest order, top order, per order, up to, did we spend, do we spend, how much is
  filler: >-
    a, an, the, of, for, in, on, at, to, from, with, as, is, are, was, were,
    be, been, do, does, did, have, has, had, we, our, us, i, me, my, you, they, their, there, this,
    what, whats, how, hows, much, weve, so, very, show, give, tell, list, get, got, see, can, could,
    would, like, want, please, total, number, count, all, so far, during, between, right now, currently, until now, to date,
    split, break, broken, break down, broken down, down by, split up, breakdown, group, grouped, chart, plot, graph, table, draw,
    placed, things, were there, look like, looking, perform, performed, performing, performance, report, made, make, take, took, come, came, generate, generated,
    rank, ranked, ranking, figure, go, going, went, left, receive, received, gain, gained, collect, collected, gave, given, doing, about

numbers: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve

# Patterns for dates, tried in this order. A group's text is a number, or is looked up in `values`.
dates:
  patterns:
    - (?P<year>\d{4})[-/](?P<month>\d\d?)(?:[-/](?P<day>\d\d?))?
    - (?:(?P<year>\d{4})[ -]?)?q(?P<quarter>[1-4])YEAR
    - (?P<quarter>first|second|third|fourth|1st|2nd|3rd|4th) quarterYEAR
    - (?:h(?P<half>[12]))YEAR
    - '(?P<half>first|second) half(?: of the year)?YEAR'
    - (?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?MONTHYEAR
    - '(?:the month of |(?P<ended>last) )?MONTH(?: (?P<day>\d\d?)(?:st|nd|rd|th)?\b)?YEAR'
    - (?:last|past|previous) (?P<count>\d{1,4}) (?P<grain>day|week|month|quarter|year)s?
    - (?P<count>past) (?P<grain>week|month|quarter|year)
    - (?P<offset>this|current|last|previous) (?P<grain>week|month|quarter|year)s?
    - (?P<grain>week|month|quarter|year)[ -](?P<offset>to[ -]date)
    - (?P<offset>for) the (?P<grain>week|month|quarter|year)(?! of)
    - (?P<grain>(?P<offset>today|yesterday|ytd|mtd))s?
    - (?<![$€£¥#])(?<!over )(?<!under )(?P<year>(?:19|20)\d\d)
  parts:
    YEAR: (?:,? (?:of |in )?(?P<its_year>\d{4}|this year|last year))?
    MONTH: (?P<month>jan|feb|mar|apr|may(?! (?:i|we)\b)|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?
  values:
    month: {jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11, dec: 12}
    quarter: {first: 1, second: 2, third: 3, fourth: 4, 1st: 1, 2nd: 2, 3rd: 3, 4th: 4}
    half: {first: 1, second: 2}
    count: {past: 1}
    ended: {last: 1}
    year: {this year: 0, last year: -1}
    offset: {this: 0, current: 0, for: 0, to date: 0, to-date: 0, last: -1, previous: -1, today: 0, yesterday: -1, ytd: 0, mtd: 0}
    grain: {today: day, yesterday: day, ytd: year, mtd: month}
  # Each @ is a date.
  range: '@ *(?:to|through|until|-) *@|between +@ +and +@'
  since: since +@|from +@ +(?:onwards?|on|to date|until now|to now)\b

replies:
  comma: ", "
  all_time: all time
  now: today
  before: before
  after: after
  change: change
  share_of_change: share of the change, %
  share_of_whole: share, %
  rest: (all others)
  only: "{name} {values}"
  without: without {values}
  which_metric: Which figure do you mean?
  which_period: Which period do you mean?
  which_periods: Which periods shall I compare?
  periods: last 30 days, last month, this quarter, this year
  pairs: last month vs the month before, last quarter vs the quarter before, this year vs last year
  not_understood: I did not understand “{words}” here.
  rephrase: Ask in other words, or have me answer without that.
  figure: "{name} {value}"
  totals: "{scope}: {figures}."
  nothing: There is nothing on record for {scope}.
  rows: "Rows found: {count}."
  most: "Highest in {name}: {part}, at {value}."
  least: "Lowest in {name}: {part}, at {value}."
  tied: "{part} and others"
  share: "{value} ({share} of the whole)"
  trend: "Trend of {name}: {slope} a {grain}, fitted to {count} complete {grain}s. The high is {high} ({high_at}) and the low {low} ({low_at})."
  changed: "{name} went from {before} to {after}, a change of {change}."
  compared: Comparing {earlier} with {later}{scope}.
  percent: "{change} ({percent})"
  up: "The largest rise: {part}, {change}."
  down: "The largest fall: {part}, {change}."
  none_up: None of them rose.
  none_down: None of them fell.
  contributions: "The largest contributions: {parts}."
  no_sum: The rows of {name} do not add up to the whole, so no shares are given.
  partial: The records cover {days} of the {length} days of {period}.
  incomplete: "Only partly covered: {periods}."
  cut: Only the first {count} rows are shown.
  withheld: “(withheld)” stands for searches that only one person made, or that may be personal.
  simulated: The shop holds simulated orders and searches, and they are counted.
  by_model: A language model wrote this query, so check its SQL.
  ignored: This answer leaves out “{words}”.
  cannot_split: I cannot split or filter {name} by {dimension}. The records do not link them one to one.
  no_history: I know {name} only as it is today.
  too_many_periods: I can compare two periods at a time. For more, ask by month or by quarter.
  one_ranking: I can rank by one thing at a time. Ask for the ranking of one period or one group.
  read_only: I can only read the shop's figures, never change them.
  failed: "The query was not run: {reason}."
