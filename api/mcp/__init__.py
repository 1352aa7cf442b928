"""The MCP server, through which other agents shop for a person."""
