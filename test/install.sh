#!/usr/bin/env bash
# Installs the package outside the checkout, in both ways, and checks that it finds its levels.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

(cd "$checkout" && npm pack --silent --pack-destination "$folder")
for source in "$folder"/diskette-*.tgz "git+file://$checkout"; do
  cd "$(mktemp -d "$folder/project.XXXX")"
  echo '{}' >package.json
  npm install --silent "$source"
  node_modules/.bin/diskette check node_modules/diskette/levels | tail -1
done
