"""President, the card game. These modules are internal: docs/protocol.md lists what is public."""
