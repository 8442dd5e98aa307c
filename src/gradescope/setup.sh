#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. It installs only what is missing.
set -euo pipefail
prefix=${PREFIX:-/usr/local}
updated=false
source=$(dirname "$0")

install_packages() {
  $updated || apt-get update
  updated=true
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# need PROGRAM [PACKAGE...]
need() {
  local program=$1
  shift
  if command -v "$program" >/dev/null; then return; fi
  if [ $# -eq 0 ]; then
    echo "The suite needs $program. Add the commands that install it to setup.sh." >&2
    exit 1
  fi
  install_packages "$@"
}

# Asks stagemark whether the compiler that it would choose gives the same marks as on any other machine.
has_compiler() {
  node "$source/stagemark/dist/check-compiler.js" "$source/suite/suite.yaml"
}

# need_compiler [PACKAGE...]: Ubuntu 22.04's own gcc is version 11, which cannot start unset locals at zero.
need_compiler() {
  if has_compiler 2>/dev/null; then return; fi
  if [ $# -gt 0 ]; then install_packages "$@" || true; fi
  has_compiler
}

has_node() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 20) ? 0 : 1)' 2>/dev/null
}

# Ubuntu's own Node is too old.
install_node() {
  local release=https://nodejs.org/dist/latest-v22.x machine=x64 folder
  if [ "$(uname -m)" = aarch64 ]; then machine=arm64; fi
  need curl curl ca-certificates
  folder=$(mktemp -d)
  (
    cd "$folder"
    curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$machine\.tar\.gz\$" >checksum
    read -r _ archive <checksum
    curl -fsSL -o "$archive" "$release/$archive"
    sha256sum -c checksum
    tar -xzf "$archive" -C "$prefix" --strip-components=1 --no-same-owner "${archive%.tar.gz}/bin/node"
  )
  rm -r "$folder"
  hash -r
  has_node || { echo "An older node comes before $prefix/bin on PATH." >&2 && exit 1; }
}

has_node || install_node

# What this suite's commands use.
