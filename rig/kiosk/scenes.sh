# shellcheck shell=bash
# What happens to the table. A scene carries on from the one before it; played first, it installs the package.

GAME='{rolls, turn, board, players}'

installing() {
  switch_on
  check "apt installs the package" guest apt-get install -y /rig/table.deb
  check "setup runs" guest set_up
  check "the table's user may not reboot" not guest as_table systemctl --no-ask-password reboot
  check "nor start another unit" not guest as_table systemctl --no-ask-password start systemd-timesyncd
  check "nor reload the stick's" not guest as_table systemctl --no-ask-password reload run-jackpot-stick.mount
  guest save_log
  check "it may power off" guest as_table systemctl --no-ask-password poweroff
  await_power_off "$PATIENCE"
}

first_night() {
  table_is_on
  await "it boots into the game" shows_picture attract
  await "and lights its lamps" guest boot_times
  say "from the kernel's start, with no start-up cache: $(tail -n 1 "$WORK/commands.log")"
  check "all before the network is up" prints activating guest systemctl show --value -p ActiveState slow-network
  guest bring_network_up
  check "the screen came up at its first try" prints 0 guest systemctl show --value -p NRestarts jackpot-screen
  check "three displays are plugged in" prints 3 guest sh -c 'cat /sys/class/drm/*/status | grep -cx connected'
  check "the monitor beside the panel shows no game" not shows_picture monitor panel 1
  check "nor does the one on another device" not shows_picture other-monitor other 0
  check "the keyboard is heard, while it is no button" not prints 0 overheard ctrl-alt-f2
  game_is_under_way
  check "Ctrl+Alt+F2 did not leave the kiosk" prints tty1 guest cat /sys/class/tty/tty0/active
  check "no login prompt runs" not guest pgrep getty
  roll_by_button
  await "the panel shows the game" shows_other_page game attract
  check "the table may switch the backlight" guest in_sandbox sh -c 'echo 0 >/sys/class/backlight/panel/bl_power'
  check "no device is at fault" not guest log_says '(button|leds|buzzer|screen): '
}

stop_hook() {
  game_is_in_play
  roll_by_button
  guest start_fan
  await "the lamps are lit" prints lit guest lamps
  check "the table is killed during a note" guest kill_mid_note
  check "the buzzer is off" guest buzzer_is_off
  check "the lamps are dark" prints dark guest lamps
  check "a fan on the other channel runs on" guest fan_turns
  await "the start-up cache is made" guest cache_is_made
  guest systemctl start jackpot-table
  check "the next start uses the cache" guest table_uses_cache
  await "the panel shows the game" shows_picture cached
}

phones() {
  table_is_on
  guest bring_network_up
  check "no port is open" prints '' guest open_ports
  open_menu 'Phones and TV'
  await "the menu says that phones are off" place_of 'While this is off.*'
  tap 'Guests on your Wi-Fi.*'
  await "switched on, the table shows its address" place_of 'Address: http://192.168.77.2:8080.*'
  screenshot phones
  check "it serves a page" grep -i '<!doctype html>' <(guest fetch_page /)
  check "jackpot links prints the links" grep '^Join: *http://192.168.77.2:8080' <(guest jackpot links)
  tap 'Guests on your Wi-Fi.*'
  await "switched off, it closes the port" prints '' guest open_ports
  close_menu
}

date_set_back() {
  table_is_on
  YEAR=$(date -u +%Y)
  guest date --set 'next year' >/dev/null
  check "timesyncd runs, and has seen next year" guest systemctl restart systemd-timesyncd
  open_menu 'Date and time'
  tap 'Year: less' 'Set.*'
  await "the owner sets the year back" guest log_shows 'Changed local time'
  await "network time goes on again" guest systemctl --quiet is-active systemd-timesyncd
  check "and the year stays" prints "$YEAR" guest date -u +%Y
  close_menu
}

power_cut() {
  local before
  game_is_under_way
  before=$(saved_game "$GAME")
  guest save_log
  pull_plug
  PIN=2580
  echo "$PIN" | write_boot_file jackpot-pin.txt
  echo '{"buttons": {"roll": "usb space"}}' | write_boot_file jackpot.json
  ROLL_KEY=spc
  switch_on
  await "it boots again after a power cut" guest table_has_screen
  await "the panel shows it" shows_picture after-cut
  await "and the lamps are lit" guest boot_times
  say "from the kernel's start: $(tail -n 1 "$WORK/commands.log")"
  check "no frame from other settings lit them first" not guest glow
  check "the same game is in the journal: $before" prints "$before" saved_game "$GAME"
  check "the year has stayed" prints "${YEAR:-$(date -u +%Y)}" guest date -u +%Y
  check "the PIN file has left the boot partition" not guest test -e /boot/firmware/jackpot-pin.txt
  await "and has been used up" not guest test -e /var/lib/jackpot-table/new-pin.txt
}

usb_button() {
  [[ ${ROLL_KEY:-} ]] || power_cut
  game_is_in_play
  roll_by_button
  check "the keyboard's keys reach nothing else" prints 0 overheard a
  pull_out keyboard
  await "the table misses a keyboard that is pulled out" guest log_says 'not plugged in'
  plug_in_keyboard
  await "and finds it again" guest grep -r 'button: working again' /var/lib/jackpot-table/logs
  roll_by_button
}

usb_stick() {
  local pid backed_up
  game_is_under_way
  plug_in_stick
  await "udev names the stick" guest test -b /dev/jackpot-stick
  check "and nothing mounts it" not guest mountpoint /run/jackpot/stick
  open_menu Backup
  backed_up=$(guest rolls)
  tap 'Back up'
  await "the owner backs up" place_of 'The backup is on the stick'
  screenshot backed-up
  check "the stick is let go" not guest mountpoint /run/jackpot/stick
  check "it holds a zip" stick_holds 'jackpot-backup-*.zip'
  check "and a CSV" stick_holds 'jackpot-backup-*.csv'
  check "and what it held before" stick_holds photo.jpg
  tap OK
  await "OK leads back" place_of 'Back up'
  close_menu
  # The way to the menu put the game aside, so a press would ask what to do with it.
  tap 'Resume game'
  await "the game goes on" place_of Pause
  roll_by_button
  open_menu Backup
  pid=$(guest table_pid)
  tap Restore 'No games .*' 'Yes, restore'
  await "a restore starts the table again" guest table_replaced "$pid"
  check "with the game as it was backed up" prints "$backed_up" saved_game .rolls
  check "what it replaced is set aside" guest test -d /var/lib/jackpot-table/set-aside/before-restore.1
  pull_out stick
  open_menu Backup
  await "the PIN is the same" place_of 'Back up'
}

next_night() {
  table_is_on
  await "the table leaves a frame for its next start" guest glow_is_left
  guest save_log
  pull_plug
  switch_on
  await "it boots again" guest table_has_screen
  await "and lights its lamps" guest boot_times
  say "from the kernel's start: $(tail -n 1 "$WORK/commands.log")"
  check "they glowed before Java ran, by one whole frame at the right clock" prints "$(guest last_frame)" guest glow
}

lost_screen() {
  game_is_under_way
  guest unplug_displays
  restart_after guest systemctl kill --signal KILL jackpot-screen
  await "the table comes back without its screen" guest table_has_no_screen
  roll_by_button
  check "the watchdog has left a healthy table alone" not guest log_says 'Watchdog timeout'
  restart_after guest kill -STOP "$(guest table_pid)"
  check "and restarts a frozen one" guest log_says 'Watchdog timeout'
  guest plug_panel
  guest announce_displays
  await "the screen returns with the panel" guest table_has_screen
  await "and shows the game" shows_picture replugged
}

removing() {
  local before
  table_is_on
  guest systemctl stop jackpot-table
  check "a stop on request is no failure" prints success guest systemctl show --value -p Result jackpot-table
  before=$(guest data_checksums)
  check "apt purges the package" guest apt-get purge -y jackpot-table
  check "the settings and data are untouched" prints "$before" guest data_checksums
}

# It needs a new card. The released table plays with no screen, which starts it sooner, and waits for the network.
upgrading() {
  local before
  echo '{}' | write_boot_file jackpot.json
  switch_on
  guest bring_network_up
  guest unplug_displays
  check "apt installs the released package" guest apt-get install -y /rig/released.deb
  check "its table starts" guest systemctl enable --now jackpot-table
  guest press_roll
  sleep 1
  guest press_roll
  await "presses start a game" guest game_has_begun
  roll_by_button
  guest leave_cache
  before=$(saved_game "$GAME")
  guest plug_panel
  check "apt upgrades the package" guest apt-get install -y /rig/table.deb
  check "to the one under test" guest cmp /rig/portable/jackpot.jar /usr/lib/jackpot-table/jackpot.jar
  await "the table runs again" guest table_has_screen
  check "without the stale cache" not guest table_is_given_cache
  check "and with the same game: $before" prints "$before" saved_game "$GAME"
  game_is_in_play
  roll_by_button
  screenshot upgraded
}

# A measurement, played only by name, on a new card. The network comes at once, since the released table waits for it.
start_times() {
  local package
  switch_on
  for package in released table; do
    guest bring_network_up
    check "apt installs $package.deb" guest apt-get install -y "/rig/$package.deb"
    [[ $package == table ]] || check "setup runs" guest set_up
    guest sh -c 'rm -f /var/cache/jackpot-table/*.aot'
    boot_again
    await "the start-up cache is made" guest cache_is_made
    # The guest's clock counts 4 ns for each instruction, so a busy host changes little.
    boot_again -icount shift=2
    await "the lamps are lit" guest boot_times
    say "$package.deb, from the kernel's start: $(guest boot_times)"
    await "with the screen" guest table_has_screen
    check "and from the cache" guest table_uses_cache
    [[ $package == table ]] || boot_again
  done
}
