"""The door for IDEs: the MCP server."""
