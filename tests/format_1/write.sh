#!/usr/bin/env bash
# Writes store.dump with the release that has format 1. All that it holds is invented.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
release=$(mktemp -d)
git -C "$here/../.." archive 9fad313 | tar -x -C "$release"
export DGE_HOME="$release/home" DGE_AUTHOR=Ann
dge() { uv run --locked --project "$release" dge "$@"; }
trap 'dge db stop; rm -rf "$release"' EXIT

dge run "$release/loader/sample" "$here/council.csv" "$here/hustings.csv"
dge entities link
dge topics predict
dge correct read "$here/corrections.csv"
dge correct attitude "Market Day" "Ann Birch" neutral --reason "I read it."
dge db backup "$here/store.dump" --force
