"""Models from providers: settings, keys, and the one guarded way out to them."""
