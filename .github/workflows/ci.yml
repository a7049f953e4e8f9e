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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      # The Slurm test listens only where the host's name points, and wants that to be loopback.
      - run: sudo sed -i "/$(uname -n)/d; 1i 127.0.0.1 $(uname -n)" /etc/hosts
      - run: .ci/run

  compiles:
    strategy:
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo check --locked --all-targets
      - run: cargo test --locked --lib
