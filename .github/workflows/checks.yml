name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    # The script installs Chromium as a Debian package, and these images are Debian.
    container: python:${{ matrix.python }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest that Polemos supports, and the newest for which all pinned packages have wheels.
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
