#!/usr/bin/env bash
# Records every picture in this folder from the real binary.
#
# Needs python3, vhs (conda-forge has it, with ttyd and ffmpeg), Chromium, and the D2Coding font
# (Debian: chromium, fonts-naver-d2coding). vhs cannot send Ctrl+arrows, so jumps are Space and an arrow.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

project=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp docs/nearest_first.py "$work/solution.py"
cd "$work"
export PATH="$project/target/release:$PATH" KEYPAR_HOME="$work/home"
unset NO_COLOR
# Chromium will not start as root with its sandbox on.
[ "$(id -u)" != 0 ] || export VHS_NO_SANDBOX=true

# record WIDTH HEIGHT, in pixels, with the rest of the tape on standard input.
record() {
    {
        printf 'Set %s\n' 'Shell bash' 'FontFamily "D2Coding"' 'FontSize 20' 'LetterSpacing 0' 'LineHeight 1.0' \
            'Theme "Catppuccin Mocha"' 'Padding 16' 'Framerate 12' 'CursorBlink false' "Width $1" "Height $2"
        cat
    } >scene.tape
    vhs --quiet scene.tape
}

# keys PAUSE KEY...: each a key's name in vhs, or else text to type.
keys() {
    local pause=$1 key
    for key in "${@:2}"; do
        case $key in
        Up | Down | Left | Right | Enter | Space | Escape) echo "$key" ;;
        *) echo "Type \"$key\"" ;;
        esac
        echo "Sleep $pause"
    done
}

shot() { printf '%s\n' 'Sleep 700ms' "Screenshot $1.png" 'Sleep 300ms'; }
choose() { keys 150ms o / "$1" Enter; }

{
    printf '%s\n' 'Output play.gif' Hide
    keys 500ms keypar Enter
    choose 'kakao example 1'
    printf '%s\n' Show 'Sleep 1200ms'
    keys 350ms Enter Right Space Right Down Enter Space Up Enter Space Left Space Down Enter
    keys 350ms Space Right Enter Space Up Left Left Enter
    echo 'Sleep 1800ms'
    keys 3s v Down
    echo Hide
    keys 300ms q
} | record 856 590

{
    keys 500ms keypar Enter
    keys 60ms 1
    choose 'move and flip'
    keys 60ms Right Enter Right Enter n Space Up Enter Space Right Enter n Up Up Enter Space Right Enter n Space Up
    choose 'full size'
    keys 60ms Right Enter Right Space Down Enter Left Enter Up Right Right Up Enter
    shot cards
    keys 200ms s Right Right
    shot solver
    keys 200ms Escape
    choose 'kakao example 1'
    keys 100ms o
    shot library
    keys 300ms q
} | record 1456 1074

{
    keys 500ms keypar Enter
    choose 'not the card'
    keys 60ms Enter Up Up Enter Right Down Enter Down Down Enter Up Right Enter
    keys 100ms v
    shot review
    keys 200ms Escape 2 Right Right
    shot treasure
    keys 200ms 3 p Down Down
    shot rank
    keys 300ms q
} | record 1146 790

{
    keys 100ms 'keypar check cards solution.py' Enter
    echo 'Wait+Screen /Try again/'
    shot check
} | record 900 400

mv play.gif ./*.png "$project/screenshots/"
