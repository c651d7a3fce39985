"""Reading and editing YAML front matter and TOML, as people write them."""
