"""The pages in the sidebar, and the views that they share."""
