#!/usr/bin/env bash
# Proves the .deb, the bundle, or the README's commands, in a Debian root that holds nothing else.
set -euo pipefail

usage() {
    cat >&2 <<END
Usage, as root: $0 [--mirror URL] [--release NAME] [--reuse] deb|bundle FILE FOLDER | source REPOSITORY FOLDER
The roots are made, and left, in FOLDER. --reuse keeps the packages that an earlier "source" installed.
END
    exit 2
}

here="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
mirror='' release=bookworm reuse=false
while [[ "${1:-}" == --* ]]; do
    case "$1" in
        --mirror) mirror="${2:-}" && shift ;;
        --release) release="${2:-}" && shift ;;
        --reuse) reuse=true ;;
        *) usage ;;
    esac
    shift || usage
done
[[ $# == 3 && "$EUID" == 0 && ("$1" == source || "$1-$reuse" =~ ^(deb|bundle)-false$) ]] || usage
subject="$(realpath -e "$2")"
proof="$1" folder="$(realpath -m "$3")"
base="$folder/base-$release" root="$folder/$proof-$release"

# A root is removed to make it afresh, so the folder must be this script's own.
if [[ ! -e "$folder/.petyard-roots" && -n "$(ls -A "$folder" 2>/dev/null)" ]]; then
    echo "$folder holds other files. Name a new folder." >&2
    exit 1
fi
mkdir -p "$folder/downloads/partial"
touch "$folder/.petyard-roots"

make_base() {
    # shellcheck disable=SC2016 # This is apt's own placeholder.
    [[ -n "$mirror" ]] ||
        mirror="$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)"
    if [[ -z "$mirror" ]]; then
        echo "apt knows no Debian mirror here. Give one with --mirror." >&2
        exit 1
    fi
    rm -rf --one-file-system "$base.partial"
    unshare --mount debootstrap --variant=minbase "$release" "$base.partial" "$mirror"
    mv "$base.partial" "$base"
}

# The mounts and the processes belong to namespaces that end with the command, so the host never sees them.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child sh -ec '
        root="$1" downloads="$2"; shift 2
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --bind "$downloads" "$root/var/cache/apt/archives"
        exec chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
    ' sh "$root" "$folder/downloads" "$@"
}

install_inside() {
    inside apt-get install -qy --no-install-recommends -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io "$@"
}

prove_deb() {
    install -m 644 "$subject" "$root/srv/petyard.deb"
    install -m 755 "$here/main-job.sh" "$root/srv/"
    install_inside /srv/petyard.deb
    # First with no X server, whose own dependencies could hide a missing one.
    inside unshare --net runuser -l newcomer -c '/srv/main-job.sh without-display'
    install_inside xvfb openbox
    inside unshare --net runuser -l newcomer -c '/srv/main-job.sh on-screen'
    inside apt-get purge -qy petyard
    [[ ! -e "$root/usr/share/petyard" && -e "$root/home/newcomer/.local/share/petyard/petyard.db" ]]
    echo "The package does the main job. Its screens are in $root/home/newcomer/*.xwd."
}

prove_bundle() {
    tar -C "$root/home/newcomer" -xzf "$subject"
    inside chown -R newcomer: /home/newcomer
    install -m 755 "$here/main-job.sh" "$here/tls_model.py" "$root/srv/"
    # Any desktop has these. They are data, and bring no library of Qt's.
    install_inside tzdata fontconfig-config
    inside unshare --net runuser -l newcomer -c '/srv/main-job.sh without-display'
    install_inside xvfb openbox python3-minimal libpython3-stdlib ca-certificates
    inside openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost \
        -keyout /srv/model.key -out /usr/local/share/ca-certificates/model.crt
    inside sh -c 'update-ca-certificates; chown newcomer /srv/model.key; ! dpkg -l | grep -i libqt'
    inside unshare --net runuser -l newcomer -c '/srv/main-job.sh on-screen'
    inside runuser -l newcomer -c '/srv/main-job.sh moved'
    echo "The bundle does the main job on $release."
}

prove_source() {
    install_inside git sudo
    echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/newcomer"
    # The root shares the host's network, so npm must trust the same authorities.
    if [[ -n "${NODE_EXTRA_CA_CERTS:-}" ]]; then
        install -m 644 "$NODE_EXTRA_CA_CERTS" "$root/srv/authorities.crt"
        echo 'export NODE_EXTRA_CA_CERTS=/srv/authorities.crt' >"$root/etc/profile.d/authorities.sh"
    fi
    rm -rf --one-file-system "$root/srv/petyard.git" "$root/home/newcomer/petyard"
    git clone --quiet --bare --no-local "$subject" "$root/srv/petyard.git"
    inside chown -R newcomer: /srv/petyard.git
    inside runuser -l newcomer -c 'set -e; git clone file:///srv/petyard.git; cd petyard
                                   packaging/run.sh --version; tests/run.sh'
    echo "The README's commands work."
}

"$here/../install-packages.sh" clean-root
[[ -d "$base" ]] || make_base
if [[ "$reuse" == false || ! -d "$root" ]]; then
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"
    inside useradd --create-home --shell /bin/bash newcomer
fi
cp --dereference /etc/resolv.conf /etc/hosts "$root/etc/"
# No service may start in a root that shares the host's network.
printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
inside apt-get update -q
"prove_$proof"
