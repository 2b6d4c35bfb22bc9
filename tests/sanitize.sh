#!/usr/bin/env bash
# Builds with sanitizers into a folder of its own, and runs the suites. Further arguments go to ctest.
# Usage: tests/sanitize.sh address|thread
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
kind="${1:?Usage: tests/sanitize.sh address|thread}"
shift
build="$root/build-$kind"
flags="-fsanitize=address,undefined -fno-sanitize-recover=all"
targets=(all)
only=()
if [[ "$kind" == thread ]]; then
    flags=-fsanitize=thread
    # Those whose subject runs on another thread.
    targets=(BackupTest ExportTest FrameCacheTest ImportTest LongShelfTest ParcelTest PlayPetsTest StageSyncTest)
    only=(-R "^($(IFS='|' && echo "${targets[*]}"))\$")
fi

"$root/packaging/install-packages.sh" app tests
# Qt keeps some things until the process ends, so leaks are left to StaminaTest in the ordinary build.
export ASAN_OPTIONS=detect_leaks=0
# Qt itself is not instrumented, and QProcess starts programs in a way that looks like a fork.
export TSAN_OPTIONS=ignore_noninstrumented_modules=1:die_after_fork=0
cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-Og -g1 $flags"
cmake --build "$build" --target "${targets[@]}" --parallel "$(nproc)"
"$root/tests/agents/mcp-client/install.sh" "$build/tests/mcp-client"
exec ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel 2 "${only[@]}" "$@"
