"""Tools and widgets on request."""
