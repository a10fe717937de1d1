#!/usr/bin/env bash
# Builds a release into FOLDER (default dist), and prints the path of each file. Each has a .sha256 beside it.
#
#   release.sh VERSION [FOLDER]          the archive for this machine
#   release.sh --all VERSION [FOLDER]    those for Linux on amd64 and arm64 and for Windows, and two Debian packages
#
# On Debian for amd64, --all needs: gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 zip
set -euo pipefail
umask 022

all=false
if [ "${1:-}" = --all ]; then
  all=true
  shift
fi
version=${1:?usage: release.sh [--all] VERSION [FOLDER]}
deploy=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$deploy/../../.." && pwd)
mkdir -p "${2:-$root/dist}"
out=$(cd "${2:-$root/dist}" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cd "$root"

# publish NAME writes the checksum of a finished file.
publish() {
  (cd "$out" && sha256sum "$1" >"$1.sha256")
  echo "$out/$1"
}

# archive OS ARCH C-COMPILER leaves the archive's folder in the stage.
archive() {
  local name="duelbot-$version-$1-$2" link="-s -w -X main.release=$version"
  if [ "$1" != darwin ]; then
    link+=" -linkmode external -extldflags -static"
  fi
  mkdir "$stage/$name"
  # These tags leave out all that would load a shared library at run time.
  GOOS=$1 GOARCH=$2 CC=$3 CGO_ENABLED=1 \
    go build -trimpath -tags netgo,osusergo,sqlite_omit_load_extension -ldflags "$link" -o "$stage/$name/" ./cmd/duelbot
  cp -R README.md config.example.yaml docs "$stage/$name"
  if [ "$1" = windows ]; then
    rm -f "$out/$name.zip"
    (cd "$stage" && zip -qr "$out/$name.zip" "$name")
    publish "$name.zip"
  else
    cp "$deploy"/*.service "$deploy"/*.timer "$stage/$name"
    tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
    publish "$name.tar.gz"
  fi
}

# package ARCH makes a Debian package of the Linux archive's files.
package() {
  local from="$stage/duelbot-$version-linux-$1" tree="$stage/debian-$1" name="duelbot_${version}_$1.deb"
  install -D -t "$tree/usr/bin" "$from/duelbot"
  install -D -m 644 -t "$tree/lib/systemd/system" "$from"/*.service "$from"/*.timer
  install -D -m 644 -t "$tree/usr/share/doc/duelbot" "$from/README.md" "$from/config.example.yaml"
  cp -R "$from/docs" "$tree/usr/share/doc/duelbot"
  install -D -t "$tree/DEBIAN" "$deploy"/debian/{postinst,prerm,postrm}
  sed "s/@VERSION@/$version/; s/@ARCH@/$1/" "$deploy/debian/control" >"$tree/DEBIAN/control"
  dpkg-deb --root-owner-group --build "$tree" "$out/$name" >/dev/null
  publish "$name"
}

if ! $all; then
  archive "$(go env GOOS)" "$(go env GOARCH)" "$(go env CC)"
  exit
fi

for tool in {x86_64,aarch64}-linux-gnu-gcc x86_64-w64-mingw32-gcc zip dpkg-deb; do
  if ! command -v "$tool" >/dev/null; then
    echo "$tool is missing. The top of this script lists the packages." >&2
    exit 1
  fi
done
dpkg --validate-version "$version"
archive linux amd64 x86_64-linux-gnu-gcc
archive linux arm64 aarch64-linux-gnu-gcc
archive windows amd64 x86_64-w64-mingw32-gcc
package amd64
package arm64
