# shellcheck shell=bash
# The host's hands on the kiosk machine: power, commands, the display and a finger. WORK is the job's folder.

SCREEN_WIDTH=800
SCREEN_HEIGHT=480
# Emulation on a busy host is slow, so wait long, and leave out of the boot what has no bearing on the table.
PATIENCE=900
KERNEL_OPTIONS="systemd.default_timeout_start_sec=$PATIENCE systemd.mask=serial-getty@ttyAMA0.service"
KERNEL_OPTIONS+=" systemd.mask=ldconfig.service systemd.mask=e2scrub_reap.service"
# A monitor on the panel's graphics device, as on a Pi 4. Another has a device of its own, as on a Pi 5.
KERNEL_OPTIONS+=" video=Virtual-2:1024x768e"

# switch_on [QEMU_OPTION...]
switch_on() {
  local pipe
  for pipe in "$WORK"/{port,monitor}.{in,out}; do
    rm -f "$pipe"
    mkfifo "$pipe"
  done
  # With two processors, each waits for the other at every change of page table, which on a busy host takes minutes.
  start_machine "$WORK" "$WORK/root.qcow2" /rig/guest/init -smp 1 "$@" \
    -drive "file=$WORK/boot.img,if=virtio,format=raw" \
    -device "virtio-gpu-pci,id=panel,max_outputs=2,xres=$SCREEN_WIDTH,yres=$SCREEN_HEIGHT" \
    -device bochs-display,id=other,romfile= \
    -device virtio-tablet-pci -device qemu-xhci -device usb-kbd,id=keyboard \
    -chardev "pipe,id=port,path=$WORK/port" -device virtio-serial-pci -device virtserialport,chardev=port,name=rig \
    -chardev "pipe,id=monitor,path=$WORK/monitor" -mon monitor,mode=control
  # Its greeting shows that QEMU has opened the pipes: what is written before that is lost.
  next_line monitor >/dev/null
  monitor qmp_capabilities '{}'
  next_line port >/dev/null
}

next_line() {
  local line
  read -r -t "$PATIENCE" line <>"$WORK/$1.out" || die "the machine did not answer. See $WORK/console.log."
  echo "$line"
}

# guest COMMAND...: runs a program, or a function of guest/actions.sh, as root in the guest.
guest() {
  local status
  echo "${*@Q}" 1<>"$WORK/port.in"
  status=$(next_line port)
  cat "$WORK/answer"
  return "$status"
}

# monitor COMMAND JSON: gives QEMU itself an order.
monitor() {
  local reply=
  echo "{\"execute\": \"$1\", \"arguments\": $2}" 1<>"$WORK/monitor.in"
  until [[ $reply == '{"return"'* ]]; do
    reply=$(next_line monitor)
    [[ $reply != '{"error"'* ]] || die "QEMU refused $1: $reply"
  done
}

# screenshot NAME [DEVICE HEAD]: saves the panel, or another display, as WORK/NAME.png.
screenshot() {
  monitor screendump \
    "{\"filename\": \"$WORK/$1.png\", \"format\": \"png\", \"device\": \"${2:-panel}\", \"head\": ${3:-0}}"
}

# tap NAME...: waits for each key to be on the screen, and touches it.
tap() {
  local name place
  for name; do
    PATIENCE=180 eventually place_of "$name" >"$WORK/place" || fail "the screen has a key named $name"
    read -ra place <"$WORK/place"
    echo "tap $name at ${place[*]}" >>"$WORK/commands.log"
    touch_at "${place[@]}"
  done
}

# place_of NAME: prints the x and y of the key or text whose whole name fits that regular expression.
place_of() {
  guest read_screen | awk -F '\t' -v name="^$1\$" '$3 ~ name && !found++ { print $1, $2 } END { exit !found }'
}

# touch_at X Y, in the panel's pixels. As on a real panel, X is given only a fraction of the width and height.
touch_at() {
  input abs "\"axis\": \"x\", \"value\": $(($1 * 32767 / SCREEN_WIDTH))"
  input abs "\"axis\": \"y\", \"value\": $(($2 * 32767 / SCREEN_HEIGHT))"
  input btn '"button": "left", "down": true'
  sleep 0.2
  input btn '"button": "left", "down": false'
}

input() {
  monitor input-send-event "{\"events\": [{\"type\": \"$1\", \"data\": {$2}}]}"
}

# keys KEY-KEY...: presses a chord on the keyboard, for long enough on the slowest host.
keys() {
  monitor human-monitor-command "{\"command-line\": \"sendkey $1 400\"}"
}

plug_in_keyboard() {
  monitor device_add '{"driver": "usb-kbd", "id": "keyboard"}'
}

plug_in_stick() {
  monitor blockdev-add "{\"driver\": \"file\", \"node-name\": \"flash\", \"filename\": \"$WORK/stick.img\"}"
  monitor device_add '{"driver": "usb-storage", "id": "stick", "drive": "flash", "removable": true}'
}

# pull_out keyboard|stick
pull_out() {
  monitor device_del "{\"id\": \"$1\"}"
}
