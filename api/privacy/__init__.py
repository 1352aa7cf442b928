"""What is stored about a shopper: its export, its erasure and its expiry."""
