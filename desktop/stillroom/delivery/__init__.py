"""Rule files and IDE configuration. Delivery builds Changes, and writes nothing itself."""
