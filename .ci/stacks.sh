# shellcheck shell=bash
# The roots and runtimes that the stages build against. Each is made once, in $cache.
# Source this file from the top of the source tree.

if [ "$EUID" = 0 ]; then
    cache=${HANOI_CI_CACHE:-/var/cache/hanoi-ci}
else
    cache=${HANOI_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-ci}
fi
debian13_root=$cache/debian13
gnome51_root=$cache/gnome51
stand_in=$cache/stand-in
mkdir -p "$cache"

as_root() {
    if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi
}

# logged FILE COMMAND…: add the output to the file, and show its end only on failure. The command
# gets no terminal, since nobody would see its questions.
logged() {
    "${@:2}" </dev/null >>"$1" 2>&1 || { tail -n 30 "$1"; return 1; }
}

# make_bare_root SUITE FOLDER
make_bare_root() {
    [ ! -e "$2.done" ] || return 0
    build-aux/install-packages roots &&
        as_root rm -rf "$2" &&
        logged "$2.log" as_root debootstrap --variant=minbase "$1" "$2" &&
        # Start no services, index no manuals, and do not wait for the disk.
        printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin "$2/usr/sbin/policy-rc.d" &&
        printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/'{doc,man}'/*' |
        as_root tee "$2/etc/dpkg/dpkg.cfg.d/hanoi" >/dev/null &&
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

# make_root SUITE FOLDER GROUP…: with those groups of packages. It leaves $in_root set.
make_root() {
    make_bare_root "$1" "$2" &&
        root_command "$2" &&
        logged "$2.log" as_root "${in_root[@]}" sh -c \
            'build-aux/install-packages "$@" && apt-get clean' sh "${@:3}" || return
    # The bus needs to find an ordinary user's name.
    [ "$EUID" = 0 ] || in_root+=(--ro-bind /etc/passwd /etc/passwd)
}

make_debian13_root() {
    make_root trixie "$debian13_root" play test flatpak runtime
}

# make_gnome51_root [GROUP…]
make_gnome51_root() {
    make_root sid "$gnome51_root" play test shell "$@"
}

# make_stand_in BRANCH: from the Debian 13 root.
make_stand_in() {
    local stamp
    stamp="$1 $(cat "$debian13_root/var/lib/dpkg/status" .ci/stand-in-runtime | sha256sum)"
    [ "$(cat "$stand_in.done" 2>/dev/null)" != "$stamp" ] || return 0
    logged "$stand_in.log" .ci/stand-in-runtime "$debian13_root" "$stand_in" "$1" &&
        echo "$stamp" >"$stand_in.done"
}
