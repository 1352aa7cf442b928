"""A stored product, as the record that would import it."""

from typing import Any

from shop.importing.patches import Fields

# Selects it from `products p`. Not as jsonb, which would reorder attributes and options.
STORED_RECORD = """json_build_object(
    'listing', p.listing, 'popularity', p.popularity, 'variants', (
        SELECT json_agg(json_build_object(
            'id', v.id, 'options', options, 'price', v.price::text, 'pool', pool, 'image', image,
            'sku', sku, 'barcode', barcode, 'store_id', store_id,
            'stated', stated, 'counted', counted, 'former_price', former_price::text,
            'sale', CASE WHEN sale_price IS NOT NULL THEN json_build_object(
                'price', sale_price::text, 'starts_at', sale_starts_at, 'ends_at', sale_ends_at) END
        ) ORDER BY position)
        FROM variants v
        LEFT JOIN stock_pools s ON (s.product, s.name) = (v.product, coalesce(v.pool, v.id))
        WHERE v.product = p.key AND NOT v.retired))"""


def fields_of(stored: dict[str, Any]) -> Fields:
    """Its variants have no `stock`, so staging it again leaves their stock as it is."""
    return {**stored["listing"], "popularity": stored["popularity"], "variants": stored["variants"]}
