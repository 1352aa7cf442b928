# What the analyst can measure. languages/ has the words for each metric and dimension.

# A join leads from many rows to one, and is never followed backwards, so no row counts twice.
views:
  report_sales:
    grain: one line of an order that is neither cancelled nor expired
    time: day
    columns: order_number, day, product_id, quantity, amount (less its part of any discount)
    joins: {report_orders: order_number, report_products: product_id}
  report_orders:
    grain: one order, whatever became of it
    time: day
    columns: >-
      order_number, day, status ('placed', 'shipped', 'delivered', 'cancelled', 'expired'), is_sale,
      is_simulated, customer_type ('new', 'returning'), order_discount, order_delivery, order_tax
  report_products:
    grain: one product, as it is today
    columns: product_id, product, brand, category, subcategory, stock (null if not tracked), is_listed
  report_searches:
    grain: one search
    time: day
    columns: day, query ('(withheld)' if it may be personal), found_nothing

# `counts` names the view whose rows a metric adds up. A ratio has none. `rate` is its share.
# What is `unwanted` is at its best when it is lowest.
metrics:
  revenue:  # the goods less discounts, without delivery or tax that was added
    view: report_sales
    formula: sum(amount)
    counts: report_sales
    unit: money
  orders:
    view: report_sales
    formula: count(DISTINCT report_sales.order_number)
    counts: report_orders
  order_value:
    view: report_sales
    formula: round(sum(amount) / nullif(count(DISTINCT report_sales.order_number), 0), 2)
    unit: money
  units:
    view: report_sales
    formula: sum(quantity)
    counts: report_sales
  units_per_order:
    view: report_sales
    formula: round(1.0 * sum(quantity) / nullif(count(DISTINCT report_sales.order_number), 0), 2)
  average_price:
    view: report_sales
    formula: round(sum(amount) / nullif(sum(quantity), 0), 2)
    unit: money
  discounts:
    view: report_orders
    formula: sum(order_discount) FILTER (WHERE is_sale)
    counts: report_orders
    unit: money
  delivery_charges:
    view: report_orders
    formula: sum(order_delivery) FILTER (WHERE is_sale)
    counts: report_orders
    unit: money
  tax:
    view: report_orders
    formula: sum(order_tax) FILTER (WHERE is_sale)
    counts: report_orders
    unit: money
  new_customers:
    view: report_orders
    formula: count(*) FILTER (WHERE is_sale AND customer_type = 'new')
    counts: report_orders
  all_orders:
    view: report_orders
    formula: count(*)
    counts: report_orders
  cancelled_orders:
    unwanted: true
    view: report_orders
    formula: count(*) FILTER (WHERE status = 'cancelled')
    rate: cancellation_rate
    counts: report_orders
  expired_orders:
    unwanted: true
    view: report_orders
    formula: count(*) FILTER (WHERE status = 'expired')
    counts: report_orders
  cancellation_rate:
    unwanted: true
    view: report_orders
    formula: round(100.0 * count(*) FILTER (WHERE status = 'cancelled') / nullif(count(*), 0), 1)
    unit: percent
  stock:
    view: report_products
    formula: sum(stock)
    where: stock IS NOT NULL
    counts: report_products
  searches:
    view: report_searches
    formula: count(*)
    counts: report_searches
  failed_searches:
    unwanted: true
    view: report_searches
    formula: count(*)
    where: found_nothing
    rate: failed_search_rate
    counts: report_searches
  failed_search_rate:
    unwanted: true
    view: report_searches
    formula: round(100.0 * count(*) FILTER (WHERE found_nothing) / nullif(count(*), 0), 1)
    unit: percent

# Without a formula, it is the column of that name. A question can pick values of the `named`.
dimensions:
  category: {view: report_products, named: true}
  subcategory: {view: report_products, named: true}
  brand: {view: report_products, named: true}
  product: {view: report_products, named: true}
  customer_type: {view: report_orders}
  status: {view: report_orders}
  weekday: {view: report_orders, formula: "to_char(report_orders.day, 'FMDay')"}
  query: {view: report_searches}
