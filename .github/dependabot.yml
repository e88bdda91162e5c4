version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7

  # An update of a bundled library needs `npm run build` on its branch: CI fails until dist/ is rebuilt.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # The types follow the oldest Node that rulegate runs on.
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
      # Version 18 needs Node 22.
      - dependency-name: dependency-cruiser
        update-types: [version-update:semver-major]
