kind: thrum-progression
enemy: Biffer
