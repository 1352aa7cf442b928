"""Running turns under a lease, apart from streaming them."""
