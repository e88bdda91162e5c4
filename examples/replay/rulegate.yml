# From the repository root: rulegate replay --config examples/replay/rulegate.yml
rules: [examples/replay/rules]
recordings:
  events: [examples/replay/logs/lab.ndjson]
  benign: [examples/replay/logs/office.ndjson]
