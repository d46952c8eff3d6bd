"""A server that started would never end, so the stations have twin campaigns of their own."""

TOOLS = {"serve": ["--port 70000"]}
