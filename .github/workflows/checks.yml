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

  container:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: cp .env.example .env && docker compose build
      - run: pip install -r requirements.txt -e .
      - name: Start it against a loopback Discord, see it become healthy, and stop it
        run: pytest tests/wire/test_container.py -m thorough
        env:
          POLEMOS_IMAGE: polemos
