# shellcheck shell=sh
# Finds what the packages for Windows and macOS are made with. Unless a JDK for Windows is named, micromamba brings one.
windows_jdk=${FIVEFOLD_WINDOWS_JDK:-}

can_pack_for_windows() {
  [ -n "$windows_jdk" ] || has micromamba
}

need_windows_tools() {
  need_program makensis nsis
  need_program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
}

fetch_windows_jdk() {
  [ -z "$windows_jdk" ] || return 0
  prefix=${XDG_CACHE_HOME:-$HOME/.cache}/fivefold/windows-jdk-17.0.18
  windows_jdk=$prefix/Library/lib/jvm
  [ -f "$prefix/conda-meta/openjdk-17.0.18-he453025_0.json" ] ||
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge --platform win-64 --no-deps \
      openjdk=17.0.18=he453025_0 </dev/null >&2 || die "micromamba could not get the JDK for Windows"
}

# jdk_fact FOLDER KEY
jdk_fact() {
  sed -n "s/^$2=\"\([^\"]*\)\".*/\1/p" "$1/release" 2>/dev/null
}

# require_linkable FOLDER SYSTEM: jlink takes only the modules of its own version.
require_linkable() {
  [ -f "$1/jmods/java.base.jmod" ] || die "$1 is not a JDK: it has no jmods/java.base.jmod"
  [ "$(jdk_fact "$1" OS_NAME)" = "$2" ] || die "$1 is not a JDK for $2"
  theirs=$(jdk_fact "$1" JAVA_VERSION)
  ours=$(jdk_fact "$JAVA_HOME" JAVA_VERSION)
  [ "${theirs%%.*}" = "${ours%%.*}" ] ||
    die "$1 is Java $theirs, but the JDK that builds is $ours; set JAVA_HOME to a JDK ${theirs%%.*}"
}
