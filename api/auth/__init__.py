"""Who is calling: tokens, the merchant's sign-in and the admin key."""
