# From the repository root: rulegate --config examples/evidence/rulegate.yml
# The records are made up. They show each format, and describe no real run.
rules: []
evidence:
  paths:
    - examples/evidence/runs
    - examples/evidence/baseline
    - examples/evidence/screenshots
  schemas:
    examples/evidence/reports/*.json: examples/evidence/report.schema.json
