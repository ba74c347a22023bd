"""The `websocket` kind: any agent that talks over a WebSocket or Socket.IO."""
