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

# What fits depends on the letters' widths, and these are those of Arial.
need_fonts() {
    [[ $(fc-list 'Liberation Sans Narrow') ]] && return
    if apt-cache show fonts-liberation-sans-narrow &>/dev/null; then
        install_packages fonts-liberation fonts-liberation-sans-narrow
    else
        install_packages fonts-liberation
    fi
}

need_node_packages() {
    need node:nodejs npm
    if [[ ! e2e/node_modules/.package-lock.json -nt e2e/package-lock.json ]]; then
        step "Installing the browser tests' packages"
        (cd e2e && npm ci --no-audit --no-fund)
    fi
}

# Installs a package of conda-forge under $target/tools/NAME, unless it is there.
conda_tools() {
    local name=$1
    shift
    [[ -d $target/tools/$name/conda-meta ]] && return
    has micromamba || fail "Install these from conda-forge, or install micromamba, then run this again: $*"
    step "Installing $*"
    micromamba create --quiet --yes --prefix "$target/tools/$name" --channel conda-forge "$@"
}

# Sets `toolchain` to a PATH whose Rust builds for this target. Where rustup cannot add the target,
# conda-forge has a toolchain with it.
need_target() {
    toolchain=$PATH
    [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
    [[ ! -d $target/tools/$1 ]] && rustup target add "$1" 2>/dev/null && return
    conda_tools "$1" rust=1.96.0 "rust-std-$1=1.96.0"
    toolchain=$target/tools/$1/bin:$PATH
}

# Cargo for wasm32, after `need_target`. Its own folder keeps two toolchains' builds apart.
wasm_cargo() {
    PATH=$toolchain CARGO_TARGET_DIR=$target/wasm RUSTFLAGS="-C target-feature=+simd128" \
        cargo "$@" --target wasm32-unknown-unknown
}

# Installs Python packages in an environment of their own, $target/tools/NAME.
pip_tools() {
    local folder=$target/tools/$1
    shift
    need python3
    if [[ ! -x $folder/bin/pip ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
        python3 -m venv "$folder"
    fi
    "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# shellcheck disable=SC2034 # The scripts that source this use it.
python_tools=$target/tools/python/bin

need_python_tools() {
    export PIP_DISABLE_PIP_VERSION_CHECK=1
    pip_tools python --requirement python/requirements-dev.txt
}

# Puts a program of conda-forge on PATH, unless there is one by that name.
need_from_conda() {
    has "$1" && return
    conda_tools "$1" "$1"
    PATH=$PATH:$target/tools/$1/bin
}
