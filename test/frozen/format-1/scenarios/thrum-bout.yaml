kind: thrum-bout
build: thrum-build.yaml
enemy: { type: Biffer, tier: 5 }
