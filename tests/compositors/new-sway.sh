#!/usr/bin/env bash
# The sway test with the sway of Debian's testing release, which tells where the pointer is. It needs root.
# Usage: new-sway.sh FOLDER. The release is unpacked there, and kept for the next run.
set -euo pipefail

here="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
root="$(realpath -m "${1:?Name a folder.}")"
if [[ ! -x "$root/usr/bin/sway" ]]; then
    "$here/../../packaging/install-packages.sh" clean-root
    # shellcheck disable=SC2016 # This is apt's own placeholder.
    mirror="$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)"
    unshare --mount debootstrap --variant=minbase forky "$root" "$mirror" sid
    chroot "$root" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends sway
fi
mkdir -p "$root/wrapper"
# shellcheck disable=SC2016 # The wrapper expands its own arguments.
printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' \
    "$(echo "$root"/usr/lib/*-linux-gnu/ld-linux-*)" "$(echo "$root"/usr/lib/*-linux-gnu)" "$root/usr/bin/sway" \
    >"$root/wrapper/sway"
chmod +x "$root/wrapper/sway"
PATH="$root/wrapper:$PATH" exec "$here/run.sh" -k SwayTest
