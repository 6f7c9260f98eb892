# Checks every change. For a tag such as v1.2.3, it then publishes the image and drafts a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # Fixed, because Clippy's warnings are errors here and each version of Rust adds some.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
    # .ci/run installs Debian's packages. It runs as root here, and starts Postgres as another user.
    container:
      image: rust:1-bookworm
      # Two tests make a mount or PID namespace, which Docker forbids by default. The browsers need
      # more shared memory than its default, and an init process to reap their children.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined --shm-size 2g --init
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      # The checkout belongs to another user. If git refused to read it, a stale dist/ would pass.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  binary:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      matrix:
        include:
          # Built on Debian 12, these need glibc 2.36 at most, whatever the runner has.
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: "rust:1-bookworm" }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      CARGO_PROFILE_RELEASE_STRIP: "true"
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      NAME: minefield-${{ github.ref_name }}-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo build --release --locked --bin minefield
      - name: Check that it runs, and has the tag's version
        run: |
          version=$(target/release/minefield --version)
          if [ "$version" != "minefield ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml gives $version"
            exit 1
          fi
      - name: Pack it
        run: |
          mkdir "$NAME" archives
          cp LICENSE CHANGELOG.md "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/minefield.exe "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp target/release/minefield "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ matrix.platform }}
          path: archives/
          if-no-files-found: error

  # Each architecture has its own runner, because an emulated release build is many times slower.
  image:
    # Nothing is pushed until every binary has built and has the tag's version.
    needs: binary
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Build it
        run: |
          docker build --tag minefield \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.version=${GITHUB_REF_NAME#v}" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" .
      - name: Check that it serves
        run: |
          docker run --detach --name minefield minefield
          for _ in $(seq 30); do
            docker exec minefield minefield health && exit 0
            sleep 1
          done
          docker logs minefield
          exit 1
      - name: Push it
        env:
          ARCH: ${{ matrix.arch }}
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag minefield "$image"
          docker push "$image"

  manifest:
    needs: image
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      packages: write
    steps:
      - name: Give both architectures one name
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,} version=${GITHUB_REF_NAME#v}
          tags=(--tag "$image:$version")
          # A pre-release, such as 1.0.0-rc.1, doesn't become the latest.
          [[ $version = *-* ]] || tags+=(--tag "$image:latest")
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker buildx imagetools create "${tags[@]}" "$image:$version-amd64" "$image:$version-arm64"

  release:
    needs: manifest
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          merge-multiple: true
      - name: Draft a release with the binaries
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum minefield-* >SHA256SUMS
          changelog=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Minefield ${GITHUB_REF_NAME#v}" \
            --notes "[The changelog]($changelog) says what is new, and how to upgrade." minefield-* SHA256SUMS
