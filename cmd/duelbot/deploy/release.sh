#!/usr/bin/env bash
# Builds duelbot-VERSION-OS-ARCH.tar.gz for this machine, and its checksum, in FOLDER (default dist).
set -euo pipefail

version=${1:?usage: release.sh VERSION [FOLDER]}
root=$(cd "$(dirname "$0")/../../.." && pwd)
mkdir -p "${2:-$root/dist}"
out=$(cd "${2:-$root/dist}" && pwd)
name="duelbot-$version-$(go env GOOS)-$(go env GOARCH)"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/$name"

cd "$root"
CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -X main.release=$version" -o "$stage/$name/duelbot" ./cmd/duelbot
cp -R README.md config.example.yaml docs cmd/duelbot/deploy/*.service cmd/duelbot/deploy/*.timer "$stage/$name"
tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
(cd "$out" && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
echo "$out/$name.tar.gz"
