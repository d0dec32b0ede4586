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
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # It supplies the newer Node that the host suites need.
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.node == 20
      - run: bash .ci/run

  # Many suites need a POSIX shell or Linux's programs, so these systems get the build, the command and the portable suites.
  other-systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Build, and map this repository
        run: |
          npm start -s -- status
          npm start -s -- focus findProgram
          npm start -s -- focus PACKAGES/Workspace/src/git.ts
          npm start -s -- view . findProgram
      - name: Find a break
        run: |
          node -e 'const fs = require("node:fs"), [, path] = process.argv;
            fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace("function findProgram", "function renamed"))' \
            packages/workspace/src/node/programs.ts
          status=0
          node dist/fovea.cjs impact --check || status=$?
          git checkout -- packages
          test "$status" = 1
      - run: npm test -- workspace programs
      - run: npm test -- discovery spelling
      - run: npm test -- diffusion
