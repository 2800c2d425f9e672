#!/usr/bin/env bash
# Installs the package outside the checkout, in both ways, and plays each game to a saved score.
# Arguments are further `node` programs to play with.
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
  program=$PWD/node_modules/diskette/dist/cli/main.js
  for node in node "$@"; do
    (cd "$checkout" && DISKETTE_PROGRAM=$program "$node" node_modules/jest/bin/jest.js e2e/first-score)
  done
done
