# shellcheck shell=bash
# What the host can ask the guest to do, beyond its ordinary commands.
set -o pipefail

DATA=/var/lib/jackpot-table
BUZZER=/sys/class/pwm/pwmchip0/pwm0
FAN=/sys/class/pwm/pwmchip0/pwm1

table_pid() {
  systemctl show --value -p MainPID jackpot-table
}

# It has told systemd that it is ready.
table_runs() {
  systemctl --quiet is-active jackpot-table
}

# table_replaced OLD_PID
table_replaced() {
  [[ $(table_pid) != "$1" ]] && table_runs
}

table_has_screen() {
  table_runs && ! grep -qz -- --no-screen "/proc/$(table_pid)/cmdline"
}

table_has_no_screen() {
  table_runs && ! table_has_screen
}

table_uses_cache() {
  grep -q '\.aot$' "/proc/$(table_pid)/maps"
}

table_is_given_cache() {
  grep -qz AOTCache "/proc/$(table_pid)/cmdline"
}

# Stands in for the start-up cache of the installed version, which would take minutes to make.
leave_cache() {
  sh -c '. /usr/share/jackpot-table/installation.sh && touch "$(start_cache)"'
}

cache_is_made() {
  compgen -G '/var/cache/jackpot-table/*.aot' >/dev/null
}

# The kernel would write it out within a minute.
glow_is_left() {
  sync /var/cache/jackpot-table/*.glow
}

set_up() {
  printf 'y\n4711\n4711\n' | jackpot setup --model pi4
}

as_table() {
  setpriv --reuid jackpot --regid jackpot --init-groups "$@"
}

# The same, seeing the files as the running table does.
in_sandbox() {
  nsenter --mount --target "$(table_pid)" setpriv --reuid jackpot --regid jackpot --init-groups "$@"
}

# Prints what ScreenReader sees.
read_screen() {
  timeout 60 sh -c 'echo >/run/rig/question && cat /run/rig/answer'
}

rolls() {
  grep -c '"move":"roll"' "$DATA/journal/game.journal" || true
}

game_has_begun() {
  grep -qs '"entry":"began"' "$DATA/journal/game.journal"
}

# The button pulls its line low. It is held long enough for the slowest host to notice.
press_roll() {
  echo pull-down >/dev/rig-gpio/sim_gpio17/pull
  sleep 0.5
  echo pull-up >/dev/rig-gpio/sim_gpio17/pull
}

# Prints how many bytes of events reach another reader of the USB keyboard, such as X, within five seconds.
overhear_keyboard() {
  timeout 5 cat /dev/input/by-id/usb-*-event-kbd | wc -c || true
}

copy_journal() {
  rm -rf /rig/data
  mkdir /rig/data
  cp -r "$DATA/journal" /rig/data
}

data_checksums() {
  find "$DATA" /boot/firmware/jackpot.json -type f -exec cksum {} + | sort
}

open_ports() {
  ss --no-header --listening --tcp --udp
}

bring_network_up() {
  systemctl --quiet is-active slow-network || echo >/run/rig/network
  systemctl start slow-network
}

# fetch_page PATH
fetch_page() {
  exec 4<>/dev/tcp/127.0.0.1/8080 || return
  printf 'GET %s HTTP/1.1\r\nHost: 127.0.0.1:8080\r\nConnection: close\r\n\r\n' "$1" >&4
  cat <&4
}

# Prints the path of a file with this boot's wires. Reading the kernel's log empties it, so what was read is kept there.
wires_so_far() {
  cat /proc/rig-wires >>/run/rig-wires
  echo /run/rig-wires
}

# first_lit [SECONDS]: prints when the first frame with a lamp lit was sent after that time, both from the kernel's start.
first_lit() {
  awk -v after="${1:-0}" '$1 == "spi" && $2 > after * 1e9 && $5 ~ /f/ { printf "%.1f\n", $2 / 1e9; found = 1; exit }
    END { exit !found }' "$(wires_so_far)"
}

# unit_time UNIT PROPERTY: in seconds from the kernel's start.
unit_time() {
  systemctl show --value -p "$2TimestampMonotonic" "$1" | awk '$1 { printf "%.1f\n", $1 / 1e6 } END { exit !$1 }'
}

boot_times() {
  local started own
  started=$(unit_time jackpot-table ExecMainStart) && own=$(first_lit "$started") || return
  echo "basic.target $(unit_time basic.target ActiveEnter) s, first lamp $(first_lit) s, Java $started s, its lamps $own s"
}

# Prints the SPI clock and the length of the frame that lit the lamps before the table started. Fails if none did.
glow() {
  awk -v started="$(unit_time jackpot-table ExecMainStart)" '$1 == "spi" && $2 < started * 1e9 && $5 ~ /f/ {
    print $3, length($5); found = 1 } END { exit !found }' "$(wires_so_far)"
}

# The same, of the last frame.
last_frame() {
  grep '^spi' "$(wires_so_far)" | tail -n 1 | awk '{ print $3, length($5) }'
}

start_fan() {
  echo 1 >"${FAN%/*}/export"
  echo 40000 >$FAN/period
  echo 1 >$FAN/enable
}

fan_turns() {
  grep -qx 1 $FAN/enable
}

# Kills the table in the middle of a note, and keeps it from starting again, which would silence the buzzer too.
kill_mid_note() {
  local pid
  pid=$(table_pid)
  kill -STOP "$pid"
  echo 1000000 >$BUZZER/period
  echo 1 >$BUZZER/enable || return
  kill -KILL "$pid"
  systemctl stop jackpot-table
}

buzzer_is_off() {
  ! grep -qsx 1 $BUZZER/enable
}

# Prints "lit" or "dark" for the last frame on the wire, in which only the bits that are 1 have an "f".
lamps() {
  grep '^spi' /proc/rig-wires | tail -n 1 | awk '{ print $5 ~ /f/ ? "lit" : "dark" }'
}

log_says() {
  journalctl --boot --quiet --unit jackpot-table --grep "$1" >/dev/null
}

log_shows() {
  journalctl --boot --quiet --grep "$1" >/dev/null
}

save_log() {
  journalctl --boot --output short-monotonic >>/rig/system.log
}

unplug_displays() {
  echo off | tee /sys/class/drm/card*/status >/dev/null
}

plug_panel() {
  echo detect >/sys/class/drm/card0-Virtual-1/status
}

announce_displays() {
  udevadm trigger --action change --subsystem-match drm
}
