"""Holds the database against what the guests were told. Each check yields its violations."""

import json
from collections import Counter, defaultdict
from decimal import Decimal

from shop.infra.database.pool import fetch
from tests.chaos.guest import units_in


async def violations(connection, guests, supplied):
    async def rows(query):
        return await fetch(connection, query)

    orders = await rows(
        """SELECT *, (SELECT json_agg(l) FROM order_lines l WHERE order_id = id) AS lines,
            (SELECT sum(quantity * unit_price) FROM order_lines WHERE order_id = id) AS of_lines
        FROM orders"""
    )
    lines = await rows("SELECT shopper_id, variant_id, quantity FROM cart_lines")
    events = await rows("SELECT * FROM events ORDER BY thread_id, seq")
    threads = await rows(
        """SELECT id, last_seq, running_turn,
            (SELECT count(*) FROM checkpoints WHERE thread_id = id) AS checkpoints FROM threads"""
    )
    return [
        *_orders(orders, guests),
        *_stock(await rows("SELECT id, stock FROM variants"), orders, supplied),
        *_carts(lines, guests),
        *_logs(threads, events),
        *_turns(await rows("SELECT id, shopper_id FROM turns"), events, guests),
    ]


def _orders(orders, guests):
    approved = {(g.id, id_): quote for g in guests for id_, quote in g.approved.items()}
    told = {id_: order["status"] for guest in guests for id_, order in guest.orders.items()}
    stored = {order["id"]: order["status"] for order in orders}
    for order_id in told | stored:
        if told.get(order_id) != stored.get(order_id):
            yield f"Order {order_id} is {stored.get(order_id)}, but was told {told.get(order_id)}"
    for order in orders:
        # Taken out, so that a second order for the quote finds none.
        if not (quote := approved.pop((order["shopper_id"], order["quote_id"]), None)):
            yield f"Order {order['id']} has no approval of its own"
        elif not order["total"] == order["of_lines"] == Decimal(quote["total"]["amount"]):
            yield f"Order {order['id']} is not at the approved total"
        elif units_in(order) != units_in(quote):
            yield f"Order {order['id']} is not of the approved goods"


def _stock(variants, orders, supplied):
    sold = sum((units_in(order) for order in orders if order["status"] == "placed"), Counter())
    for variant in variants:
        left = supplied[variant["id"]] - sold[variant["id"]]
        if not variant["stock"] == left >= 0:
            yield f"The stock of {variant['id']} is {variant['stock']}, and the orders leave {left}"


def _carts(lines, guests):
    carts = defaultdict(Counter)
    for line in lines:
        carts[line["shopper_id"]][line["variant_id"]] = line["quantity"]
    for guest in guests:
        if carts[guest.id] != guest.cart:
            yield f"The cart of {guest.id} is {carts[guest.id]}, but should be {guest.cart}"


def _logs(threads, events):
    seqs = defaultdict(list)
    for event in events:
        seqs[event["thread_id"]].append(event["seq"])
    for thread in threads:
        if seqs[thread["id"]] != list(range(1, thread["last_seq"] + 1)):
            yield f"The log of {thread['id']} has gaps"
        if thread["running_turn"] or thread["checkpoints"] != 1:
            yield f"Thread {thread['id']} is not at rest on one checkpoint"


def _turns(turns, events, guests):
    names = defaultdict(list)
    for event in events:
        names[event["turn_id"]].append(event["name"])
    for turn in turns:
        if names[turn["id"]].count("done") != 1 or names[turn["id"]][-1] != "done":
            yield f"Turn {turn['id']} does not end in its only `done`"
    counts = Counter(turn["shopper_id"] for turn in turns)
    stored = {(event["thread_id"], event["seq"]): json.loads(event["data"]) for event in events}
    for guest in guests:
        if counts[guest.id] != guest.turns:
            yield f"{guest.id} sent {guest.turns} messages, which made {counts[guest.id]} turns"
        for place, event in guest.line.events.items():
            if stored.get(place) != event:
                yield f"Event {place} is not stored as it was sent"
