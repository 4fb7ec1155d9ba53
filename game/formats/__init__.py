"""Stored documents, links, codes and deal files."""
