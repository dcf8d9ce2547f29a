kind: thrum-level
level: 0
