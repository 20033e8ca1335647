#!/usr/bin/env bash
# What users do with a clone, tried outside the checkout: install, package, and add a problem.
# Usage: journeys.sh RUSTC_1_59
set -euo pipefail
oldest=$1
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset CARGO_TARGET_DIR OUTPUT_PATH
git clone --quiet "$checkout" "$scratch/clone"
cd "$scratch/clone"

# answers PROBLEM PROGRAM: it must give the answer to every statement example.
answers() {
    local input
    for input in "$checkout/$1"/cases/example*.in; do
        "$2" <"$input" | diff - "${input%.in}.out"
    done
    echo "ok: ${2#"$scratch/"}"
}

for problem in bomberman game-map ladder; do
    cargo install --quiet --path "$problem" --root "$scratch/by-path"
    answers "$problem" "$scratch/by-path/bin/$problem"

    (cd "$scratch" && CARGO_HOME=$scratch/cargo-home cargo install --quiet --git "file://$scratch/clone" "$problem" --root by-git)
    answers "$problem" "$scratch/by-git/bin/$problem"

    cargo package --quiet --offline --package shared-io --package "$problem"
    mkdir -p "$scratch/unpacked"/{shared-io,"$problem"}
    for crate in shared-io "$problem"; do
        tar -xzf target/package/"$crate"-*.crate -C "$scratch/unpacked/$crate" --strip-components=1
    done
    (cd "$scratch/unpacked/$problem" && cargo build --quiet --offline --config 'patch.crates-io.shared-io.path = "../shared-io"')
    answers "$problem" "$scratch/unpacked/$problem/target/debug/$problem"
done

# The installed judge works on the workspace that it is run in, and on no other.
(cd "$scratch" && CARGO_HOME=$scratch/cargo-home cargo install --quiet --git "file://$scratch/clone" judge --root by-git)
judge=$scratch/by-git/bin/judge
status=0
(cd "$scratch" && "$judge" verify) 2>"$scratch/outside" || status=$?
[[ $status == 2 ]]
grep 'not in a workspace' "$scratch/outside"
"$judge" verify ladder

# The added problem uses all of shared-io, so this also tries all of it on the oldest compiler.
(cd ladder && "$judge" new echo)
cp tests/every-feature.rs echo/src/main.rs
cp tests/every-feature.in tests/every-feature.out echo/cases
for edition in 2015 2018 2021; do
    "$judge" bundle echo --small >small.rs
    "$judge" verify echo --rustc "$oldest" --edition "$edition"
    for file in echo/submit.rs small.rs; do
        "$oldest" -O -D warnings --edition "$edition" -o target/oldest "$file"
        target/oldest <echo/cases/every-feature.in | diff - echo/cases/every-feature.out
    done
done
"$judge" bundle echo | cmp - echo/submit.rs
cargo test --quiet --locked --package echo
