name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: Tests on Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - name: dist/ is a fresh build
        id: dist
        run: bash .ci/check-dist
      - name: Offer the fresh build
        if: failure() && steps.dist.outcome == 'failure'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dist-node-${{ matrix.node }}
          path: dist

  workflows:
    name: Workflows
    runs-on: ubuntu-24.04 # later images have no $CONDA
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install the linters
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/tools" \
            --override-channels --channel conda-forge --file .ci/tools.txt
      - run: PATH="$RUNNER_TEMP/tools/bin:$PATH" bash .ci/lint-workflows

  action:
    name: The action on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Run the examples
        id: examples
        uses: ./
        with:
          rules: examples/rules
      - name: Run them with the action's own checkout
        id: fetched
        uses: ./
        env:
          RULEGATE_ALWAYS_FETCH: 'true'
        with:
          rules: examples/rules
      - uses: ./
        with:
          config: examples/timelines/rulegate.yml
      - uses: ./
        with:
          config: examples/custom-contract/rulegate.yml
      - uses: ./
        with:
          config: examples/evidence/rulegate.yml
          evidence-scope: all
      - name: Run on a folder that does not exist
        id: missing
        continue-on-error: true
        uses: ./
        with:
          rules: examples/no-such-folder
      - name: Compare the results
        env:
          CASES: ${{ steps.examples.outputs.cases }}
          RULESET: ${{ steps.examples.outputs.ruleset }}
          FETCHED_RULESET: ${{ steps.fetched.outputs.ruleset }}
          MISSING: ${{ steps.missing.outcome }} ${{ steps.missing.outputs.verdict }}
        run: |
          test "$CASES" -gt 0
          test "$RULESET" = "$FETCHED_RULESET"
          test "$MISSING" = 'failure fail'

  gate:
    uses: ./.github/workflows/gate.yml
    with:
      rules: examples/rules
