name: Release

on:
  workflow_dispatch:
    inputs:
      version:
        description: The version in package.json, such as 1.2.0. An earlier release's version rolls back to it.
        type: string
        required: true

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  tag:
    name: Tag the version and move the major tag
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # pushes the tags
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: true # for the push
      - run: bash .ci/release "$VERSION"
        env:
          VERSION: ${{ inputs.version }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
