#!/usr/bin/env bash
# Part of install.sh. Debian's Node is too old, so this puts the latest Node 24 from its makers in /opt/xdr-site-node, with links
# in /usr/local/bin. A Node that was installed another way is left alone, if it is new enough.
set -euo pipefail

# As "engines" in package.json.
new_enough='const [a, b] = process.versions.node.split(".").map(Number); process.exit(+!(a === 20 ? b >= 20 : a * 100 + b >= 2212))'
if [[ $(realpath -m /usr/local/bin/node) != /opt/xdr-site-node/* ]] && command -v npm >/dev/null && node -e "$new_enough"; then exit; fi

releases=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x
platform=linux-$(dpkg --print-architecture | sed s/amd64/x64/)
checksum=$(curl -fsSL "$releases/SHASUMS256.txt" | grep -E " node-v[0-9.]+-$platform\.tar\.gz$")
archive=${checksum##* }
release=${archive%.tar.gz}

if [ ! -d "/opt/xdr-site-node/$release" ]; then
  echo "Installing $release"
  mkdir -p /opt/xdr-site-node
  download=$(mktemp -d /opt/xdr-site-node/download.XXXXXX)
  trap 'rm -rf "$download"' EXIT
  cd "$download"
  curl -fsSLO "$releases/$archive"
  sha256sum --check --quiet <<<"$checksum"
  tar -xzf "$archive" --no-same-owner
  mv "$release" /opt/xdr-site-node/
fi
ln -sf "/opt/xdr-site-node/$release"/bin/{node,npm,npx} /usr/local/bin/
