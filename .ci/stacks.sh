# shellcheck shell=bash
# The toolkits and runtimes that the stages build against. Each is made once, in $cache.
# Source this file from the top of the source tree.

# Not in root's home, where the test that plays as an ordinary user could not read the toolkit.
if [ "$EUID" = 0 ]; then
    cache=${HANOI_CI_CACHE:-/var/cache/hanoi-ci}
else
    cache=${HANOI_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-ci}
fi
current_stack=$cache/current
debian13_root=$cache/debian13
stand_in=$cache/stand-in
mkdir -p "$cache"

as_root() {
    if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi
}

make_current_stack() {
    [ ! -e "$current_stack.done" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The current stack comes from conda-forge: put micromamba on the PATH." >&2
        return 1
    fi
    rm -rf "$current_stack"
    micromamba create -q -y -r "$cache/mamba" -p "$current_stack" --override-channels \
        -c conda-forge 'gtk4=4.22' libadwaita glib meson pkg-config appstream expat zlib &&
        "$current_stack/bin/glib-compile-schemas" "$current_stack/share/glib-2.0/schemas" &&
        touch "$current_stack.done"
}

# make_bare_root SUITE FOLDER
make_bare_root() {
    [ ! -e "$2.done" ] || return 0
    build-aux/install-packages roots &&
        as_root rm -rf "$2" &&
        as_root debootstrap --variant=minbase "$1" "$2" >"$2.log" &&
        # Start no services, and do not wait for the disk: the root can be made again.
        printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin "$2/usr/sbin/policy-rc.d" &&
        echo force-unsafe-io | as_root tee "$2/etc/dpkg/dpkg.cfg.d/unsafe-io" >/dev/null &&
        as_root mkdir "$2/source" "$2/build" &&
        touch "$2.done"
}

# root_command FOLDER: set $in_root to a bwrap command line, to which options may be added, that
# enters the root with the source tree at /source. The tests need namespaces of their own, which
# a chroot or a partly hidden /proc would deny them.
root_command() {
    in_root=(bwrap --bind "$1" / --dev /dev --bind /proc /proc --ro-bind /sys /sys
        --perms 1777 --tmpfs /tmp --perms 1777 --tmpfs /dev/shm
        --ro-bind-try /etc/resolv.conf /etc/resolv.conf
        --ro-bind "$PWD" /source --chdir /source --die-with-parent --clearenv
        --setenv PATH /usr/sbin:/usr/bin --setenv HOME /tmp --setenv LANG C.UTF-8)
}

make_debian13_root() {
    make_bare_root trixie "$debian13_root" &&
        root_command "$debian13_root" &&
        as_root "${in_root[@]}" sh -c \
            'build-aux/install-packages play test runtime && apt-get clean' >>"$debian13_root.log"
}

# make_stand_in BRANCH
make_stand_in() {
    local stamp
    make_debian13_root || return
    stamp="$1 $(cat "$debian13_root/var/lib/dpkg/status" .ci/stand-in-runtime | sha256sum)"
    [ "$(cat "$stand_in.done" 2>/dev/null)" != "$stamp" ] || return 0
    build-aux/install-packages flatpak &&
        .ci/stand-in-runtime "$debian13_root" "$stand_in" "$1" &&
        echo "$stamp" >"$stand_in.done"
}
