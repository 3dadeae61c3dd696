# Functions for the scripts that try a built binary. It gives them $scratch, and cleans up when they end.
# shellcheck shell=bash

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT

# Takes the command that starts a server, runs it on a free port, and sets $address.
serve() {
  local greeting
  greeting=$(mktemp -u -p "$scratch")
  mkfifo "$greeting"
  "$@" --listen 127.0.0.1:0 --log-level warn >"$greeting" &
  read -r _ _ _ address <"$greeting"
}

fetch() { curl -fsSL --noproxy '*' -b "$scratch/jar" -c "$scratch/jar" "$@"; }

# Wins a no-guess game at $address by following its hints, and fetches one of the page's scripts.
win_a_game() {
  local page moves square
  page=$(fetch -d 'level=beginner&variant=no-guess' "${address}games")
  moves=$address$(grep -m1 -o 'games/[0-9a-z]*/moves' <<<"$page")
  page=$(fetch -d 'move=open 5 5&move=hint' "$moves")
  while square=$(grep -oP 'id="r\K\d+c\d+(?="[^>]*data-hint="safe")' <<<"$page"); do
    square=$(head -n1 <<<"$square")
    page=$(fetch -d "move=open ${square/c/ }&move=hint" "$moves")
  done
  grep -q 'id="board"[^>]*data-status="won"' <<<"$page"
  fetch -o /dev/null "$address$(grep -o 'static/[^"]*htmx[^"]*' <<<"$page")"
}
