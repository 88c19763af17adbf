# shellcheck shell=sh disable=SC2034 # The scripts that source this file use its variables.
# Where the installed table keeps things, and how it is started.

PROGRAM=/usr/lib/jackpot-table
JDK=/usr/lib/jvm/java-25-openjdk-arm64
BOOT=/boot/firmware
DATA=/var/lib/jackpot-table
CACHES=/var/cache/jackpot-table

export JACKPOT_CONFIG="${JACKPOT_CONFIG:-$BOOT/jackpot.json}"

# table_java ARGUMENT...: becomes Java, with the table's options and class path.
table_java() {
  exec "$JDK/bin/java" "@$PROGRAM/jvm.options" -Dprism.order=sw --enable-native-access=ALL-UNNAMED \
    -cp "$PROGRAM/jackpot.jar:$PROGRAM/lib/*" "$@"
}

# Prints the start-up cache's path. It is named after what it is made from, so a stale one is never even opened.
start_cache() {
  echo "$CACHES/$(stat -Lc '%n %s %Y' "$JDK/lib/modules" "$JDK/lib/server/libjvm.so" \
    "$PROGRAM"/*.* "$PROGRAM"/lib/* | cksum | cut -d' ' -f1).aot"
}

# Prints the path of the frame that lights the lamps at power-on. It is named after the settings, so that other lamps
# are never sent it.
glow_frame() {
  echo "$CACHES/settings-$(cksum "$JACKPOT_CONFIG" 2>/dev/null | cut -d' ' -f1).glow"
}
