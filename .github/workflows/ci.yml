name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        generation: [13, 14]
        guesses: [default, flipped]
    env:
      ASALTO_GENERATION: ${{ matrix.generation }}
      ASALTO_GUESSES: ${{ matrix.guesses }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
