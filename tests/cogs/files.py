"""All that a database's files hold, with the states unpacked."""

import zlib


def everything_stored(server):
    files = b"".join(file.read_bytes() for file in server.database.parent.glob("polemos.db*"))
    return files + b"".join(zlib.decompress(s) for (s,) in server.sql("SELECT state FROM log"))
