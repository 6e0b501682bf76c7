# shellcheck shell=bash

# mount_root BASE BUILD mounts ./root, whose changes to BASE go to ./upper. BUILD appears in it as /build.
# The host's settings are only ever mounted, so that none of them can end up in a layer.
mount_root() {
    local base=$1 build=$2 file
    mkdir upper work root
    # Relative paths, because overlayfs splits its options at commas and colons.
    mount -t overlay overlay -o "userxattr,lowerdir=$base,upperdir=upper,workdir=work" root || {
        echo "Cannot mount an overlay in $PWD. Keep Lineup's cache on ext4, XFS or Btrfs, with Linux 5.11 or later."
        return 1
    }
    mount --bind "$build" root/build
    mount --bind "$base" root/build/base
    mount --bind "$build/tmp" root/tmp
    mount --rbind /dev root/dev
    mount --rbind /proc root/proc
    for file in hosts resolv.conf; do mount --bind "$build/$file" "root/etc/$file"; done
}
