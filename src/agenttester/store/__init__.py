"""The SQLite file of a workspace, and the keyring."""
