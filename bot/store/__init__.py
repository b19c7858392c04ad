"""The database: its connections, its migrations, and the SQL for each kind of record."""
