# Each question in both languages, and SQL for it that uses no view and none of the analyst's code.
# The SQL runs after these, which only put the real and the simulated tables together.
tables: >
  WITH o AS (
    SELECT id, shopper_id, status, created_at AT TIME ZONE 'UTC' AS at FROM orders UNION ALL
    SELECT id, shopper_id, status, created_at AT TIME ZONE 'UTC' FROM simulated_orders),
  sale AS (SELECT * FROM o WHERE status IN ('placed', 'shipped', 'delivered')),
  l AS (
    SELECT order_id, product_id, quantity,
      quantity * unit_price - (charges -> 'discount' ->> 'amount')::numeric AS paid
    FROM order_lines JOIN orders ON id = order_id UNION ALL
    SELECT order_id, product_id, quantity, quantity * unit_price FROM simulated_order_lines),
  p AS (
    SELECT id AS product_id, key, listing ->> 'title' AS title, listing ->> 'brand' AS brand,
      listing -> 'categories' ->> 0 AS path,
      substring(listing -> 'categories' ->> 0 FROM '^[^/]+') AS category
    FROM products),
  sold AS (SELECT * FROM sale JOIN l ON order_id = id JOIN p USING (product_id)),
  basket AS (SELECT id, shopper_id, at, sum(paid) AS paid, sum(quantity) AS items FROM sold GROUP BY 1, 2, 3),
  firsts AS (SELECT DISTINCT ON (shopper_id) id, at FROM sale ORDER BY shopper_id, at, id),
  clock AS (SELECT (now() AT TIME ZONE 'UTC')::date AS today)

questions:
  - en: revenue and order value by month
    zh: 每月销售额和客单价
    sql: SELECT to_char(at, 'YYYY-MM-01'), sum(paid), round(avg(paid), 2) FROM basket GROUP BY 1 ORDER BY 1
  - en: why was Q4 below Q3 in 2025, by category?
    zh: 为什么2025年第四季度比第三季度低？按品类看
    sql: >
      SELECT category, q3, q4, q4 - q3 FROM (
        SELECT category, sum(paid) FILTER (WHERE to_char(at, 'YYYY Q') = '2025 3') AS q3,
          sum(paid) FILTER (WHERE to_char(at, 'YYYY Q') = '2025 4') AS q4
        FROM sold GROUP BY 1) q ORDER BY abs(q4 - q3) DESC
  - en: what do people search for and not find?
    zh: 大家搜什么但搜不到？
    sql: SELECT text, count(*) FROM simulated_searches WHERE found_nothing GROUP BY 1 ORDER BY 2 DESC, 1
  - en: How much did we make last month?
    zh: 上个月卖了多少钱
    sql: >
      SELECT sum(total - (charges -> 'delivery' ->> 'amount')::numeric
        - (charges -> 'tax' -> 'amount' ->> 'amount')::numeric)
      FROM orders JOIN sale USING (id), clock
      WHERE date_trunc('month', at) = date_trunc('month', today - interval '1 month')
  - en: daily orders over the last 7 days
    zh: 最近7天每天的订单量
    sql: SELECT at::date::text, count(*) FROM sale, clock WHERE today - at::date < 7 GROUP BY 1 ORDER BY 1
  - en: top 5 products by revenue in 2025
    zh: 2025年销售额最高的5个商品
    sql: SELECT title, sum(paid) FROM sold WHERE extract(year FROM at) = 2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  - en: best sellers in Skin Care
    zh: 护肤品里最畅销的
    sql: SELECT title, sum(quantity) FROM sold WHERE category = 'Skin Care' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10
  - en: orders by category
    zh: 各品类的订单数
    sql: >
      SELECT category, count(*) FROM (SELECT DISTINCT category, id FROM sold) pairs
      GROUP BY 1 ORDER BY 2 DESC
  - en: revenue, orders and delivery charges by quarter
    zh: 每季度的销售额、订单数和运费
    sql: >
      SELECT date_trunc('quarter', at)::date::text, sum(paid), count(*), 4.5 * count(orders.id)
      FROM basket LEFT JOIN orders USING (id) GROUP BY 1 ORDER BY 1
  - en: how many headphones did we sell in October 2025?
    zh: 2025年10月耳机卖了多少件
    sql: SELECT sum(quantity) FROM sold WHERE path LIKE '%/Headphones' AND to_char(at, 'YYYY-MM') = '2025-10'
  - en: Kelvane sales by quarter
    zh: Kelvane 每个季度的营收
    sql: SELECT date_trunc('quarter', at)::date::text, sum(paid) FROM sold WHERE brand = 'Kelvane' GROUP BY 1 ORDER BY 1
  - en: revenue between March and May 2025, excluding Electronics
    zh: 2025年3到5月，电子产品以外的销售额
    sql: SELECT sum(paid) FROM sold WHERE at::date BETWEEN '2025-03-01' AND '2025-05-31' AND path NOT LIKE 'Electronics/%'
  - en: average order value of new customers
    zh: 新客户的客单价是多少
    sql: SELECT round(avg(paid), 2) FROM basket JOIN firsts USING (id)
  - en: new vs returning customers revenue
    zh: 新老客户的销售额
    sql: >
      SELECT CASE WHEN id IN (SELECT id FROM firsts) THEN 'new' ELSE 'returning' END, sum(paid)
      FROM basket GROUP BY 1 ORDER BY 2 DESC
  - en: new customers per month in the first half of 2025
    zh: 2025年上半年每月新客户数
    sql: SELECT to_char(at, 'YYYY-MM-01'), count(*) FROM firsts WHERE at::date BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY 1 ORDER BY 1
  - en: what % of orders get cancelled?
    zh: 订单取消的比例是多少
    sql: SELECT round(100 * avg((status = 'cancelled')::int), 1) FROM o
  - en: how many orders were cancelled in Q2 2025
    zh: 2025年二季度取消了多少订单
    sql: SELECT count(*) FROM o WHERE status = 'cancelled' AND to_char(at, 'YYYY Q') = '2025 2'
  - en: orders by status
    zh: 按状态统计订单
    sql: SELECT status, count(*) FROM o GROUP BY 1 ORDER BY 2 DESC, 1
  - en: this month's revenue compared with last month
    zh: 本月销售额环比
    sql: >
      SELECT before, after, after - before FROM (
        SELECT sum(paid) FILTER (WHERE at < date_trunc('month', today)) AS before,
          coalesce(sum(paid) FILTER (WHERE at >= date_trunc('month', today)), 0) AS after
        FROM basket, clock WHERE at >= date_trunc('month', today) - interval '1 month') months
  - en: which brand grew the most in November 2025?
    zh: 2025年11月哪个品牌增长最多
    sql: >
      SELECT brand, oct, nov, nov - oct FROM (
        SELECT brand, sum(paid * (extract(month FROM at) = 10)::int) AS oct,
          sum(paid * (extract(month FROM at) = 11)::int) AS nov
        FROM sold WHERE to_char(at, 'YYYY-MM') IN ('2025-10', '2025-11') GROUP BY 1) months
      ORDER BY 4 DESC, 1
  - en: stock by category
    zh: 各品类库存
    sql: SELECT category, sum(stock) FROM p JOIN variants ON product = key GROUP BY 1 ORDER BY 2 DESC
  - en: the 3 worst selling products on 5 June 2025
    zh: 2025年6月5日卖得最差的3个商品
    sql: >
      SELECT title, 0 FROM p WHERE product_id NOT IN (SELECT product_id FROM sold WHERE at::date = '2025-06-05')
      ORDER BY 1 LIMIT 3
  - en: which day of the week has the most orders?
    zh: 星期几的订单最多
    sql: SELECT trim(to_char(at, 'Day')), count(*) FROM sale GROUP BY 1 ORDER BY 2 DESC, 1
  - en: how many items per order?
    zh: 平均每单几件
    sql: SELECT round(avg(items), 2) FROM basket
  - en: average selling price by category
    zh: 各品类的平均售价
    sql: SELECT category, round(sum(paid) / sum(quantity), 2) FROM sold GROUP BY 1 ORDER BY 2 DESC
  - en: tax and discounts, all time
    zh: 累计税额和优惠金额
    sql: >
      SELECT sum((charges -> 'tax' -> 'amount' ->> 'amount')::numeric),
        sum((charges -> 'discount' ->> 'amount')::numeric) FROM orders JOIN sale USING (id)
  - en: searches and failed search rate by quarter in 2025
    zh: 2025年每季度的搜索次数和无结果率
    sql: >
      SELECT date_trunc('quarter', created_at AT TIME ZONE 'UTC')::date::text, count(*),
        round(100 * avg(found_nothing::int), 1) FROM simulated_searches GROUP BY 1 ORDER BY 1
  - en: weekly units sold since 1 December 2025
    zh: 2025年12月1日以来每周的销量
    sql: SELECT date_trunc('week', at)::date::text, sum(quantity) FROM sold WHERE at >= '2025-12-01' GROUP BY 1 ORDER BY 1
  - en: [revenue by brand in 2025, only Food, "what about Q3 2025?"]
    zh: [2025年各品牌销售额, 只看食品, 那2025年第三季度呢]
    sql: SELECT brand, sum(paid) FROM sold WHERE category = 'Food' AND to_char(at, 'YYYY Q') = '2025 3' GROUP BY 1 ORDER BY 2 DESC
  - en: ["how have we been doing lately?", orders, last 30 days]
    zh: [最近怎么样, 订单数, 最近30天]
    sql: SELECT count(*) FROM sale, clock WHERE at::date > today - 30
