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
    # Debian, for its packages of the three browsers.
    container:
      image: node:20-bookworm
      options: --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Run every check, on the image's Node 20 and on Node 24
        run: |
          git config --global --add safe.directory "$PWD"
          STILLPLAY_OTHER_NODE=$(dirname "$(command -v node)")
          export STILLPLAY_OTHER_NODE
          PATH="/usr/local/bin:$PATH" .ci/run
