"""Makes the weights that ship with the package. Users never run this."""
