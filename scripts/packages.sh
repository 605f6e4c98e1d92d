# shellcheck shell=sh
# Installs missing system packages on Debian and Ubuntu, and names them elsewhere. Standard input is left unread.

# missing WHAT PACKAGES: a package that releases name differently is written FIRST-CHOICE|FALLBACK.
missing() {
  missing_things="${missing_things:+$missing_things, }$1"
  missing_packages="$missing_packages $2"
}

# Runs a function that lists needs, and returns only when all of them are met.
set_up() {
  missing_things='' missing_packages=''
  "$@"
  [ -n "$missing_things" ] || return 0
  has apt-get || die "please install: $missing_things"
  if [ "$(id -u)" = 0 ]; then
    install_packages env
  elif has sudo && agrees "fivefold: missing: $missing_things. Install with sudo apt-get? [y/N] "; then
    install_packages sudo env
  else
    die "missing: $missing_things. As root, run: apt-get update && apt-get install$(package_names)"
  fi
  missing_things='' missing_packages=''
  "$@"
  [ -z "$missing_things" ] || die "still missing after installing: $missing_things"
}

agrees() {
  [ -t 2 ] && (: </dev/tty) 2>/dev/null || return 1
  printf '%s' "$1" >&2
  read -r answer </dev/tty || return 1
  case $answer in
    [yY] | [yY][eE][sS]) true ;;
    *) false ;;
  esac
}

# The arguments are a command that runs the rest of its line as root.
install_packages() {
  say "installing $missing_things"
  # One unreachable source fails the update, though the others may have all that is needed.
  "$@" apt-get -q update </dev/null >&2 || true
  # shellcheck disable=SC2046 # a list of names
  "$@" DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 --no-install-recommends \
    install $(package_names) </dev/null >&2 || die "apt-get could not install$(package_names)"
}

package_names() {
  for choices in $missing_packages; do
    while [ "$choices" != "${choices#*|}" ] && ! is_offered "${choices%%|*}"; do
      choices=${choices#*|}
    done
    printf ' %s' "${choices%%|*}"
  done
}

is_offered() {
  case $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) in
    *'Candidate: '[0-9]*) true ;;
    *) false ;;
  esac
}
