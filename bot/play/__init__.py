"""The use cases. Each takes a `Transaction` to read, or a `Change` or `Batch` to write."""
