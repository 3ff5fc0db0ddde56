name: Archives

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: '22'
      # The corpus of game files is not public, so the tests that need it must skip here and not fail.
      - name: Build and test
        run: CI=false mvn --batch-mode --no-transfer-progress -Pdist verify
      - name: Use the archive as a new user would
        run: .ci/try-archive
      - uses: actions/upload-artifact@v4
        with:
          name: ganglion-${{ runner.os }}
          path: |
            cli/target/ganglion-*.zip
            cli/target/ganglion-*.tar.gz
          if-no-files-found: error
