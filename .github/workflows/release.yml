# Publishes the archives and an image for each tag such as v1.2.3.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  packages: write

jobs:
  release:
    runs-on: ubuntu-24.04
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Install the tools
        run: |
          sudo apt-get update
          sudo apt-get install -y gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user buildah jq
          rustup default 1.95
          rustup target add aarch64-unknown-linux-gnu

      - name: Make the archives, and try them
        run: |
          .ci/release
          .ci/arm-test
          sudo .ci/image-test

      - name: Publish the image
        run: |
          for pair in x86_64:amd64 aarch64:arm64; do
            buildah build --format docker --manifest minesweeper --platform "linux/${pair#*:}" \
              --build-arg BINARY=archive -f deploy/Dockerfile target/dist/minesweeper-*-"${pair%:*}"
          done
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          for tag in "$GITHUB_REF_NAME" latest; do
            buildah manifest push --all --format v2s2 minesweeper "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

      - name: Publish the archives
        run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/dist/*.tar.gz target/dist/SHA256SUMS
