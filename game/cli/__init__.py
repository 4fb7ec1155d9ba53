"""The command line. It needs only the standard library, and is not sent to the browser."""
