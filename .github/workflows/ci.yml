name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0  # a test runs the last release's code
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          cache: npm
      - run: .ci/run
        env:
          PYTHON: python3

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag cluepeg .
      - run: docker run --rm cluepeg cluepeg --help
      - name: Compose publishes WEB_PORT, on loopback only
        run: >-
          WEB_PORT=8123 docker compose config --format json
          | jq --exit-status '.services.cluepeg.ports | map([.host_ip, .published, .target])
          == [["127.0.0.1", "8123", 8123]]'
