"""CSV files: reading a group's own material, and writing templates and ledgers."""
