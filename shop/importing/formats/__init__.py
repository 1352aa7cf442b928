"""The files that an import reads. Each format turns its file into native records."""
