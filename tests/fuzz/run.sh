#!/usr/bin/env bash
# Builds the fuzzers with clang under ASan and UBSan, into build-fuzz/, and runs them side by side.
# usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)"
build="$root/build-fuzz"
targets=(Manifest PlayPetsSave Zip Shimeji Aseprite Grid Names Picture)
(($# < 2)) || targets=("${@:2}")
"$root/packaging/install-packages.sh" app tests fuzz
cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DPETYARD_FUZZ=ON \
    -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --target "${targets[@]/%/Fuzzer}"

jobs=()
for target in "${targets[@]}"; do
    mkdir -p "$build/corpus/$target"
    "$build/tests/${target}Fuzzer" -max_total_time="${1:-600}" -max_len=8192 -timeout=10 \
        -artifact_prefix="$build/$target-" "$build/corpus/$target" "$root/tests/fuzz/seeds/$target" \
        >"$build/$target.log" 2>&1 &
    jobs+=($!)
done
status=0
for index in "${!targets[@]}"; do
    wait "${jobs[index]}" || status=1
    echo "${targets[index]}: $(tail -n 1 "$build/${targets[index]}.log")"
done
exit $status
