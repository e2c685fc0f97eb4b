# shellcheck shell=bash
# Sourced by the other scripts. It goes to the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

target=${CARGO_TARGET_DIR:-target}
[[ $target == /* ]] || target=$PWD/$target

step() { printf '\n== %s\n' "$*"; }

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

# Installs these Debian packages, or says which ones to install and stops.
install_packages() {
    (($#)) || return 0
    local advice="Install these, then run this again (the names are Debian's): $*"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    has apt-get || fail "$advice"
    if ((EUID != 0)); then
        # sudo may ask for a password only if someone is there to type it.
        if has sudo && { sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; then
            as_root=(sudo "${as_root[@]}")
        else
            fail "$advice"
        fi
    fi
    step "Installing $*"
    "${as_root[@]}" apt-get update -qq || fail "$advice"
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" || fail "$advice"
}

# Installs what is missing. Each argument is COMMAND, or COMMAND:PACKAGE where the names differ.
need() {
    local missing=() tool
    for tool in "$@"; do
        has "${tool%:*}" || missing+=("${tool#*:}")
    done
    install_packages ${missing[@]+"${missing[@]}"}
}

need_rust() {
    has cargo || fail "Install Rust 1.95 or later from https://rustup.rs, then run this again."
    need cc:build-essential
}

need_postgres() { scripts/postgres --check || install_packages postgresql; }

need_node_packages() {
    need node:nodejs npm
    if [[ ! e2e/node_modules/.package-lock.json -nt e2e/package-lock.json ]]; then
        step "Installing the browser tests' packages"
        (cd e2e && npm ci --no-audit --no-fund)
    fi
}
