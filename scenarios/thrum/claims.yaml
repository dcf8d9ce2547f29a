kind: thrum-claims
