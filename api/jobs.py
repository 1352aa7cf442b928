"""Every background job that a server runs."""

from api.privacy.erasure import erase_done_orders
from api.privacy.retention import expire_guests, expire_traces
from shop.catalog.sale_dates import follow_sale_dates
from shop.import_jobs.feeds import queue_due_feeds
from shop.import_jobs.queue import forget_old_imports, run_import
from shop.infra.rate_limits import prune_rate_counts
from shop.orders.order_book import expire_unpaid_orders
from shop.orders.outbox import deliver_webhook
from shop.photos.uploads import prune_uploads
from shop.upkeep import vacuum_vectors

JOBS = [
    deliver_webhook,
    erase_done_orders,
    expire_guests,
    expire_traces,
    expire_unpaid_orders,
    follow_sale_dates,
    forget_old_imports,
    prune_rate_counts,
    prune_uploads,
    queue_due_feeds,
    run_import,
    vacuum_vectors,
]
