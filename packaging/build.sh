#!/usr/bin/env bash
# Configures build/ with the given CMake options, and builds it.
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
generator=(-G Ninja)
# A folder that is already configured keeps its generator.
[[ -f "$root/build/CMakeCache.txt" ]] && generator=()
cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@"
cmake --build "$root/build" --parallel "$(nproc)"
