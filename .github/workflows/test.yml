name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.stage }}
    strategy:
      fail-fast: false
      matrix:
        stage: [static, unit, stories, browser]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # The oldest Node that is supported: the launcher fetches the one that the project runs on.
      - uses: actions/setup-node@v4
        with:
          node-version: 20.19
      - run: .ci/run ${{ matrix.stage }}
      - uses: actions/upload-artifact@v4
        if: failure() && matrix.stage == 'browser'
        with:
          name: browser-traces
          path: tooling/e2e/test-results
