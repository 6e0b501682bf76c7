# shellcheck shell=bash
# How this host reaches Debian, for the toolchain root and for guest images.

# Prints the host's Debian mirror, or nothing on another distribution (mmdebstrap then uses its default).
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands the field.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p
}

# Prints the host's proxy, certificate and validity settings as an apt.conf.
host_apt_options() {
    apt-config dump Acquire::http Acquire::https Acquire::Check-Valid-Until Acquire::Check-Date 2>/dev/null
    echo 'Acquire::Retries "3";'
}
