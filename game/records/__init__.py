"""The formats that outlive a visit: saves, settings and links. Each is read whole or refused."""
