name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: "20.20", cache: npm }
      - uses: actions/setup-go@v5
        with: { go-version: "1.26", cache: false }
      - uses: mamba-org/setup-micromamba@v2
      # The conformance cases and CRDs are not in this repository, and CI may not skip them.
      - name: Check out the upstream data
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.SHARED_DATA_REPOSITORY }}
          path: .cache/shared
      - run: bash .ci/run
        env:
          POOLSMITH_SHARED: ${{ github.workspace }}/.cache/shared
