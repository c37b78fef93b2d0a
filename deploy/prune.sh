#!/bin/sh
# Leaves in node_modules only what the server needs. It rewrites package.json, so run it in a copy of the checkout.
# "npm prune --omit=dev" alone keeps Vite and Vitest, 80 MB, because a dependency names them as optional peers.
set -e
npm pkg delete devDependencies
npm prune --omit=dev --legacy-peer-deps --ignore-scripts --no-audit --no-fund
