"""The reporting views learn of discounts, delivery and tax, and of what is still on sale."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.execute("""
        -- No total: joined to its lines, an order's would count once for each.
        CREATE OR REPLACE VIEW report_orders AS
        SELECT order_number, day, n.status, is_sale, is_simulated,
            CASE earlier_sales WHEN 0 THEN 'new' ELSE 'returning' END AS customer_type,
            coalesce((charges #>> '{discount,amount}')::numeric, 0) AS order_discount,
            coalesce((charges #>> '{delivery,amount}')::numeric, 0) AS order_delivery,
            coalesce((charges #>> '{tax,amount,amount}')::numeric, 0) AS order_tax
        FROM numbered_orders n LEFT JOIN orders USING (id);

        -- A discount is spread over the lines by their value. Rounding the running sum,
        -- and not each part, makes the parts add up to the discount exactly.
        CREATE OR REPLACE VIEW report_sales AS
        WITH discounted AS (
            SELECT order_id, position, product_id, quantity, quantity * unit_price AS price,
                (charges #>> '{discount,amount}')::numeric AS discount,
                nullif((charges #>> '{subtotal,amount}')::numeric, 0) AS subtotal,
                sum(quantity * unit_price) OVER (PARTITION BY order_id ORDER BY position) AS so_far
            FROM order_lines JOIN orders ON id = order_id),
        lines AS (
            SELECT order_id, product_id, quantity, price - coalesce(
                round(discount * so_far / subtotal, scale(discount))
                - round(discount * (so_far - price) / subtotal, scale(discount)), 0) AS amount
            FROM discounted
            UNION ALL
            SELECT order_id, product_id, quantity, quantity * unit_price FROM simulated_order_lines)
        SELECT order_number, day, product_id, quantity, amount
        FROM numbered_orders JOIN lines ON order_id = id WHERE is_sale;

        CREATE OR REPLACE VIEW report_products AS
        SELECT id AS product_id, title AS product,
            coalesce(listing ->> 'brand', '(none)') AS brand,
            split_part(path, '/', 1) AS category, split_part(path, '/', -1) AS subcategory,
            (SELECT sum(stock) FROM variants v
             WHERE v.product = key AND NOT (v.retired OR p.retired)) AS stock,
            NOT retired AS is_listed
        FROM products p, coalesce(listing #>> '{categories,0}', '(none)') path
        UNION ALL
        SELECT product_id, max(title), '(none)', '(none)', '(none)', NULL, false FROM order_lines
        WHERE NOT EXISTS (SELECT FROM products WHERE id = product_id) GROUP BY product_id;
    """)
