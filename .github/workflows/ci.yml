name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # As root on Debian, .ci/run installs the three browsers by itself.
    container:
      image: rust:1.95-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Git and Firefox both refuse folders that belong to the runner's user.
      - run: |
          export HOME=/root
          git config --global --add safe.directory "$PWD"
          .ci/run
