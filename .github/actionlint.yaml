paths:
  .github/workflows/gate.yml:
    ignore:
      # GitHub has these two; actionlint does not know them yet.
      - 'property "workflow_(repository|sha)" is not defined'
