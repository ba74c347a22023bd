"""Writes a document for Word. It loads python-docx, so import it only to write such a file."""
