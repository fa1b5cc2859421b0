name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      SCRIPTS: .venv/${{ matrix.system == 'windows-latest' && 'Scripts' || 'bin' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: The README's test command
        shell: bash
        run: python -m venv .venv && "$SCRIPTS/pip" install -e ".[test]" && "$SCRIPTS/pytest" --cov
