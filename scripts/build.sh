# shellcheck shell=sh
# Builds the product, one build at a time, and records which sources it was built from.
: "${root:?the folder of the checkout}"
stamp=$root/app/product/target/sources.cksum

# Goes by names and contents, so a deleted file counts as a change and a file that was only touched does not.
fingerprint() (
  cd "$root" || exit
  find pom.xml LICENSE THIRD-PARTY.md docs/guide docs/reference analysis persistence app samples \( -name target -o -name '.*' -o -path '*/src/test' \) -prune \
    -o -type f -exec cksum {} + 2>/dev/null | LC_ALL=C sort | cksum
)

is_built() {
  [ -x "$root/app/product/target/fivefold/fivefold" ] && [ -f "$stamp" ] && read -r built <"$stamp" &&
    [ "$built" = "$(fingerprint)" ]
}

# Locks the checkout through descriptor 9, until the calling subshell ends or is killed.
lock() {
  exec 9<"$root"
  if has flock; then
    flock --nonblock 9 || { say 'waiting for another build' && flock 9; }
  else
    perl -e 'flock STDIN, 2' <&9
  fi
}

# Runs a Maven goal from clean, which alone removes what deleted sources left behind.
maven() {
  sources=$(fingerprint)
  rm -f "$stamp"
  (cd "$root" && mvn --batch-mode --no-transfer-progress clean "$@" </dev/null 9<&-) &&
    printf '%s\n' "$sources" >"$stamp"
}

build_product() (
  lock
  is_built && exit
  say 'building; the first time, Maven also downloads the libraries'
  output=$(maven package --quiet -Dquick -Dmaven.test.skip 2>&1) && exit
  printf '%s\n' "$output" >&2
  die 'the build failed'
)

verify_product() (
  lock
  maven verify --threads 2 -Dpackages -Dcompression=0 "$@"
)

package_product() (
  lock
  maven package --quiet -Dquick -Dmaven.test.skip -Dpackages "$@" >&2 || die 'the build failed'
)
