"""The Widgets page, and the page that one widget may have to itself."""
