# shellcheck shell=bash
# What several scenes do. The first three do nothing if it is so already, which lets a scene be played alone.

PIN=4711

table_is_on() {
  if [[ ! ${MACHINE:-} ]]; then
    installing
    switch_on
  fi
  eventually guest table_has_screen || fail "the table runs with its screen"
}

game_is_under_way() {
  table_is_on
  guest game_has_begun && return
  tap Jackpot '2 players'
  await "two taps start a game" guest game_has_begun
  await "its page opens" place_of Pause
}

game_is_in_play() {
  game_is_under_way
  if ! place_of Pause >/dev/null; then
    local rolls
    rolls=$(guest rolls)
    press_roll
    await "a press resumes the game" place_of Pause
    check "without rolling" prints "$rolls" guest rolls
  fi
}

# ROLL_KEY is set once the roll button has moved to USB.
press_roll() {
  if [[ ${ROLL_KEY:-} ]]; then keys "$ROLL_KEY"; else guest press_roll; fi
}

# A press while the dice tumble is ignored, and with no screen one may only resume: so it is repeated.
roll_by_button() {
  local rolls
  rolls=$(guest rolls)
  await "the button makes roll $((rolls + 1))" has_rolled_or_presses "$rolls"
}

has_rolled_or_presses() {
  press_roll
  sleep 3
  (($(guest rolls) > $1))
}

# open_menu ENTRY: from wherever a guest might have left the screen.
open_menu() {
  eventually steps_to_pin >/dev/null || fail "the screen asks for the PIN"
  tap "${PIN:0:1}" "${PIN:1:1}" "${PIN:2:1}" "${PIN:3:1}" OK "$1"
}

steps_to_pin() {
  local place
  place_of 'Enter the PIN' && return
  read -ra place < <(place_of '(Service|Finish later|Pause)') && touch_at "${place[@]}"
  return 1
}

close_menu() {
  tap Back
  eventually place_of 'Shut down' >/dev/null || fail "Back leads to the menu"
  tap Back
}

# restart_after COMMAND...: does that, and waits for a new table.
restart_after() {
  local pid
  pid=$(guest table_pid)
  "$@"
  eventually guest table_replaced "$pid" || fail "the table starts again after: $*"
}

# boot_again [QEMU_OPTION...]
boot_again() {
  guest systemctl poweroff
  await_power_off "$PATIENCE"
  switch_on "$@"
  guest bring_network_up
}
