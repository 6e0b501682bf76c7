# shellcheck shell=bash
# Installs the toolchain and builds Lineup. Sourced by ./run, ./test and .ci/run; prints to standard error only.
#
# Debian 13 has every library, so there the build is native. Elsewhere a Debian 13 root is unpacked in the user's
# cache folder. Compilers run inside it under bwrap. Everything else, Lineup included, runs on the host through the
# root's own loader, because an ordinary user cannot build guest images from inside bwrap.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
invocation=("$(readlink -f "$0")" "$@")
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/lineup-toolchain
tools=$toolchain/bin
python=$toolchain/python/bin/python
root=$toolchain/root
if grep -qx 'VERSION_CODENAME=trixie' /etc/os-release; then root=; fi

# shellcheck source=vm-images/lib/debian.sh
. "$source_dir/vm-images/lib/debian.sh"

say() { printf 'lineup: %s\n' "$*" >&2; }
die() { say "$@"; exit 2; }
listed() { grep -v '^#' "$source_dir/packaging/$1"; }

# agreed REASON COMMAND... names a step that needs root, and asks. Its status is 2 if there is no terminal to ask on.
agreed() {
    local answer
    say "$1 needs root: sudo ${*:2}"
    [ -t 2 ] && read -rp 'lineup: run it? [Y/n] ' answer </dev/tty || return 2
    [[ ${answer:-y} == [Yy]* ]]
}

# as_root REASON COMMAND... Without a terminal, sudo's own rules decide.
as_root() {
    if [ "$(id -u)" = 0 ]; then
        "${@:2}"
    elif agreed "$@" || [ $? = 2 ]; then
        sudo "${@:2}"
    else
        return 1
    fi
}

install_host_packages() {
    local package installed missing=()
    command -v dpkg-query >/dev/null || die "./run builds on Debian and Ubuntu. Elsewhere use the portable folder, which
docs/install.md describes: \`lineup doctor\` there names what to install."
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    # One unreachable third-party source must not stop the install.
    as_root "installing packages" sh -c "apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y \
--no-install-recommends ${missing[*]}" >&2 ||
        die "cannot install them. Ask an administrator to run: apt-get install ${missing[*]}"
}

# once NAME INPUT COMMAND... runs COMMAND unless it has already succeeded for the same INPUT.
once() {
    local stamp=$toolchain/$1.stamp input=$2
    shift 2
    [ ! -f "$stamp" ] || [ "$(<"$stamp")" != "$input" ] || return 0
    mkdir -p "$toolchain"
    (
        flock 9
        [ ! -f "$stamp" ] || [ "$(<"$stamp")" != "$input" ] || exit 0
        rm -f "$stamp"
        "$@" >&2
        printf '%s' "$input" >"$stamp"
    ) 9>"$toolchain/lock"
}

in_toolchain() {
    export CCACHE_DIR=$toolchain/ccache CCACHE_BASEDIR=$source_dir CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=4G
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    if [ -z "$root" ]; then
        (cd "$source_dir" && PATH=/usr/bin "$@")
        return
    fi
    bwrap --ro-bind "$root/usr" /usr --ro-bind "$root/etc" /etc --symlink usr/bin /bin --symlink usr/lib /lib \
        --symlink usr/lib64 /lib64 --dev /dev --proc /proc --tmpfs /tmp --bind "$toolchain" "$toolchain" \
        --bind "$source_dir" "$source_dir" --chdir "$source_dir" --setenv PATH /usr/bin --setenv LC_ALL C.UTF-8 \
        --unsetenv TMPDIR --die-with-parent "$@"
}

make_root() {
    local mirror
    say "unpacking a Debian 13 toolchain into $root (1.5 GB, a few minutes, once)"
    mirror=$(debian_mirror)
    rm -rf "$root"
    mkdir -p "$root"
    mmdebstrap --mode=unshare --variant=apt --format=tar --aptopt="$(host_apt_options)" \
        --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        --include="$(listed toolchain-packages.txt | paste -sd,)" trixie - ${mirror:+"$mirror"} |
        tar -x -C "$root" --exclude='./dev/*' --no-same-owner ||
        die "cannot unpack the toolchain. It needs a network, user namespaces and a line for $(id -un) in /etc/subuid."
    prepare_root
}

# A library with an absolute RUNPATH would load its private helpers from the host.
prepare_root() {
    local library
    for library in "$root"/usr/lib/x86_64-linux-gnu/libproxy.so.*.*; do
        # shellcheck disable=SC2016 # The loader expands it.
        in_toolchain patchelf --force-rpath --set-rpath '$ORIGIN/libproxy' "$library"
    done
}

# tool NAME PROGRAM [ARGUMENT...] writes a wrapper that runs one of the root's programs on the host.
tool() {
    local name=$1 program=$2 lib=$root/usr/lib/x86_64-linux-gnu
    shift 2
    {
        printf '#!/bin/bash\nQEMU_MODULE_DIR=%q exec' "$lib/qemu"
        printf ' %q' "$lib/ld-linux-x86-64.so.2" --library-path "$lib" "$root/usr/bin/$program" "$@"
        printf ' "$@"\n'
    } >"$tools/$name"
}

make_tools() {
    local name
    rm -rf "$tools"
    mkdir -p "$tools"
    printf '#!/bin/bash\nexec %q "$@"\n' "$python" >"$tools/lineup-python"
    if [ -n "$root" ]; then
        for name in ctest mksquashfs qemu-img sqfstar unsquashfs; do tool "$name" "$name"; done
        tool qemu-system-x86_64 qemu-system-x86_64 -L "$root/usr/share/qemu" -L "$root/usr/share/seabios"
        tool qemu-system-aarch64 qemu-system-aarch64 -L "$root/usr/share/qemu"
    fi
    chmod +x "$tools"/*
}

install_python_packages() {
    say "installing from PyPI into $toolchain/python: $(listed "$1" | paste -sd' ')"
    [ -x "$python" ] || /usr/bin/python3 -m venv "$toolchain/python"
    "$python" -m pip install --quiet --only-binary :all: -r "$source_dir/packaging/$1" ||
        die "cannot install them. Check the network and pip's settings."
}

# Ubuntu's AppArmor lets only named programs use user namespaces. So a copy of bash is named, and this script starts
# again under it. That is a security setting, and is never changed without a yes.
pass_apparmor() {
    local shell=$toolchain/bash try='unshare --map-root-user --mount true 2>/dev/null' allow
    grep -qsx 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns && ! bash -c "$try" || return 0
    mkdir -p "$toolchain"
    cmp -s "$BASH" "$shell" || cp --remove-destination "$BASH" "$shell"
    allow=("$source_dir/packaging/allow-namespaces" "$(realpath "$shell")" "$source_dir/build/release/bin/lineup")
    if ! "$shell" -c "$try"; then
        agreed "letting Lineup past AppArmor's rule on user namespaces" "${allow[@]@Q}" ||
            die "run that command, or have an administrator run it, and then start again."
        sudo "${allow[@]}"
        "$shell" -c "$try" || die "user namespaces are still refused. \`dmesg\` may say why."
    fi
    exec "$shell" "${invocation[@]}"
}

need_subordinate_ids() {
    local first
    [ "$(id -u)" != 0 ] && ! grep -qsE "^($(id -un)|$(id -u)):" /etc/subuid || return 0
    first=$(cat /etc/sub{u,g}id 2>/dev/null | awk -F: '$2 + $3 > end { end = $2 + $3 } END { print end + 100000 }')
    as_root "giving $(id -un) ids to build images with" usermod --add-sub{u,g}ids="$first-$((first + 65535))" "$(id -un)" ||
        die "ask an administrator for a line in /etc/subuid and in /etc/subgid."
}

set_up() {
    local host=(ca-certificates debian-archive-keyring fontconfig-config fonts-dejavu-core mmdebstrap python3-venv
        mount openssh-client uidmap xkb-data) packages
    mapfile -t packages < <(listed toolchain-packages.txt)
    if [ -z "$root" ]; then host+=("${packages[@]}"); else host+=(bubblewrap); fi
    install_host_packages "${host[@]}"
    pass_apparmor
    need_subordinate_ids
    [ -z "$root" ] || once root "${packages[*]}" make_root
    once python "$(listed python-packages.txt)" install_python_packages python-packages.txt
    once tools "$toolchain $(declare -f tool make_tools)" make_tools
}

# unpack_server FOLDER PACKAGE
# Installing a server would add an account and start it, so it is only unpacked, with the libraries that it lacks.
unpack_server() {
    local libraries package
    rm -rf "${toolchain:?}/$1"
    mkdir "$toolchain/$1"
    cd "$toolchain/$1" || exit
    apt-get download -q "$2" || { as_root "finding $2" apt-get update && apt-get download -q "$2"; } ||
        die "cannot download $2, which the tests run."
    mapfile -t libraries < <(apt-get install -s --no-install-recommends "$2" | awk '/^Inst lib[^ ]* \(/ {print $2}')
    [ ${#libraries[@]} = 0 ] || apt-get download -q "${libraries[@]}"
    for package in ./*.deb; do dpkg-deb -x "$package" .; done
}

set_up_tests() {
    install_host_packages bubblewrap ieee-data parallel
    once sshd "$(declare -f unpack_server)" unpack_server sshd openssh-server
    once registry "$(declare -f unpack_server)" unpack_server registry docker-registry
    command -v psql >/dev/null || install_host_packages postgresql-client
    compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null || install_host_packages postgresql
    once python-test "$(listed python-test-packages.txt)" install_python_packages python-test-packages.txt
}

# build PRESET [TARGET...] is silent when there is nothing to do.
build() {
    local dir=$source_dir/build/$1 preset=$1
    shift
    mkdir -p "$dir"
    (
        flock 9
        if [ ! -f "$dir/build.ninja" ]; then
            say "building in $dir"
            in_toolchain cmake --preset "$preset" -DLINEUP_ROOT="$root" -DLINEUP_TOOLS="$tools" --log-level=WARNING
        fi
        in_toolchain ninja -C "$dir" -j "${LINEUP_JOBS:-$(nproc)}" "$@" |
            { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; }
    ) 9>"$dir/lock" >&2 || die "the build failed; the compiler's messages are above."
}

# in_background LOG COMMAND... starts COMMAND as a job that ends with this script. Job control gives it a process group,
# and keeps it from ignoring SIGINT, which tests send.
in_background() {
    background_log=$1
    shift
    set -m
    "$@" </dev/null >"$background_log" 2>&1 &
    background_job=$!
    set +m
    trap 'kill -- "-$background_job" 2>/dev/null || true' EXIT
}

# Waits for that job, shows its log, and gives its status.
await_background() {
    local status=0
    say "waiting for the work that writes $background_log"
    wait "$background_job" || status=$?
    trap - EXIT
    cat "$background_log"
    return $status
}
