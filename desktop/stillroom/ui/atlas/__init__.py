"""The picture of a project's modules. `outline`, `rows`, `routes` and `layout` know no Qt."""
