"""Reading a group's own material from CSV or .xlsx, and writing templates and ledgers as CSV."""
