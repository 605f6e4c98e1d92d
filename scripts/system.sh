# shellcheck shell=sh
# Looks at what this system has. Each need_ function reports what it lacks through `missing`, in packages.sh.

say() {
  printf 'fivefold: %s\n' "$*" >&2
}

die() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Prints "VERSION FOLDER" if the folder holds a JDK, not a mere runtime, of version 17 or later.
describe_jdk() {
  [ -x "$1/bin/javac" ] && [ -x "$1/bin/java" ] && [ -r "$1/release" ] || return 0
  while IFS='=".-' read -r key _ version _; do
    if [ "$key" = JAVA_VERSION ] && [ "$version" -ge 17 ]; then printf '%s %s\n' "$version" "$1"; fi
  done <"$1/release"
}

# The user's choice of JDK first, then the default one, then the others. FIVEFOLD_JDKS is where to look for those.
list_jdks() {
  if [ -n "${JAVA_HOME:-}" ]; then describe_jdk "$JAVA_HOME"; fi
  if has javac; then
    javac=$(readlink -f -- "$(command -v javac)")
    describe_jdk "${javac%/bin/javac}"
  fi
  for jdk in "${FIVEFOLD_JDKS:-/usr/lib/jvm}"/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    describe_jdk "$jdk"
  done
}

usual_jdk() {
  list_jdks | sed -n '1s/^[0-9]* //p'
}

# The formatter and Error Prone reach into the compiler, so they get the oldest JDK and none newer than they know.
checkers_jdk() {
  list_jdks | sed -nE '/^(1[7-9]|2[0-5]) /p' | sort -s -n -k 1,1 | sed -n '1s/^[0-9]* //p'
}

# Sets JAVA_HOME to the folder that the given function prints.
need_jdk() {
  jdk=$($1)
  if [ -n "$jdk" ]; then
    export JAVA_HOME="$jdk"
  else
    missing 'JDK 17' 'openjdk-17-jdk-headless|openjdk-21-jdk-headless|default-jdk-headless'
  fi
}

# need_program PROGRAM PACKAGE
need_program() {
  has "$1" || missing "$2" "$2"
}

# GTK and a font. A system without ldconfig, such as macOS, has its own way to a desktop.
need_desktop() {
  ldconfig=$(command -v ldconfig || command -v /sbin/ldconfig) || return 0
  case $("$ldconfig" -p) in
    *libgtk-3.so.0*) ;;
    *) missing 'GTK 3' 'libgtk-3-0t64|libgtk-3-0' ;;
  esac
  [ -n "$(fc-list --format=. 2>/dev/null)" ] || missing 'a font' 'fontconfig fonts-dejavu-core'
}

# For the window's tests, which get a display of their own.
need_test_display() {
  need_desktop
  need_program xvfb-run xvfb
  need_program xauth xauth
  need_program xdotool xdotool
  need_program openbox openbox
}

# For the checks of the web pages' scripts. Some builds of Node.js come with npm, and conflict with Debian's package of it.
need_node() {
  if has node; then need_program npm npm; else missing 'Node.js' 'nodejs npm'; fi
}
