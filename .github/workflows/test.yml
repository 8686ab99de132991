name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The oldest Node that is supported: the launcher fetches the one that the project runs on.
      - uses: actions/setup-node@v4
        with:
          node-version: 20.19
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: browser-traces
          path: tooling/e2e/test-results
