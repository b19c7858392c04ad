"""The running service: command line, client, tables, store, delivery and messages."""
