name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # "Last updated" on each guide comes from the log.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      # .ci/run takes Gitea, .NET and geckodriver from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
