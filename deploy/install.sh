#!/usr/bin/env bash
# Installs this checkout in /srv/xdr-site on Debian, as a service behind Caddy. Run it again to upgrade.
set -euo pipefail

usage='Usage: sudo deploy/install.sh [--own-proxy] www.example.com desk.example.com
The two names are kept in /srv/xdr-site/.env, so later runs need none. --own-proxy leaves out Caddy.'
checkout=$(realpath "$(dirname "$0")/..")
home=/srv/xdr-site
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive

fail() { echo "$*" >&2; exit 1; }
step() { echo "== $*"; }
as_site() { runuser -u site -- "$@"; }
# The last value that .env gives a setting, without quotes or a comment.
setting() { [ ! -f $home/.env ] || sed -nE "s/^\s*(export )?$1\s*=\s*[\"']?([^\"' #\r]*).*/\2/p" $home/.env | tail -n 1; }

read_arguments() {
  with_caddy=true
  if [ "${1:-}" = --own-proxy ]; then with_caddy=false && shift; fi
  [[ $# = [02] && ${1:-} != -* ]] || fail "$usage"
  [ "$(id -u)" = 0 ] || fail 'Run this as root, with sudo.'
  [ -d /run/systemd/system ] || fail 'This needs systemd.'
  [ -d "$checkout/src" ] || fail 'Run this in a checkout. A package holds no source to build.'
  [[ $checkout -ef $home || ! -d $home/src ]] || fail "$home is a checkout itself. Update it, and run its deploy/install.sh."
  site_url=$(address "${1:-$(setting SITE_URL)}")
  desk_url=$(address "${2:-$(setting DESK_URL)}")
  [ "$site_url" != "$desk_url" ] || fail 'The site and the desk each need a name of their own.'
}

address() {
  [ -n "$1" ] || fail "$usage"
  [[ ${1,,} =~ ^(https://)?(([a-z0-9-]+\.)+[a-z][a-z0-9-]+)/?$ ]] || fail "\"$1\" is not a host name such as www.example.com."
  echo "https://${BASH_REMATCH[2]}"
}

# This comes before Caddy is installed, because its package starts it at once.
refuse_to_displace_a_proxy() {
  local advice='Run this with --own-proxy, and see "The proxy" in docs/deploying.md.'
  if ! systemctl is-active --quiet caddy && ss -Hltnp '( sport = :80 or sport = :443 )' | grep . >&2; then
    fail "Another program listens on port 80 or 443. $advice"
  fi
  if [ -f /etc/caddy/Caddyfile ] && [ ! -f /etc/systemd/system/caddy.service.d/xdr-site.conf ] &&
    ! dpkg-query --show --showformat '${Conffiles}' caddy | grep -F "$(md5sum </etc/caddy/Caddyfile | cut -c-32)" >/dev/null; then
    fail "/etc/caddy/Caddyfile has been edited, and would be replaced. $advice"
  fi
}

make_user_and_settings() {
  id site &>/dev/null || useradd --system --user-group --home-dir $home --shell /usr/sbin/nologin site
  mkdir -p $home
  chown -R site: $home
  [ -f $home/.env ] || as_site sh -c "umask 077; echo '# The settings are listed in docs/settings.md.' >$home/.env"
}

save_setting() {
  [ "$(setting "$1")" = "$2" ] || as_site sed -i -E -e "\$a$1=$2" -e "/^\s*(export )?$1\s*=/d" $home/.env
}

# The build is made in a folder of its own, so the running site goes on until it has succeeded.
build() {
  as_site rm -rf $home/.build-install
  as_site mkdir $home/.build-install
  tar -cC "$checkout" --anchored --exclude-from <(sed 's|^|./|' "$checkout/.dockerignore") . | as_site tar -xC $home/.build-install
  as_site env -C $home/.build-install HOME=$home/.build-install/.home npm_config_update_notifier=false sh -ec '
    npm ci --include=dev --ignore-scripts --no-audit --no-fund
    npm rebuild better-sqlite3 esbuild
    npm run --silent build
    sh deploy/prune.sh'
}

start_site() {
  install -m 644 "$checkout/deploy/xdr-site.service" /etc/systemd/system/
  install "$checkout/deploy/xdr-site" /usr/local/bin/
  systemctl daemon-reload
  systemctl enable --quiet xdr-site
  systemctl stop xdr-site
  for part in bin build node_modules; do
    [ ! -e $home/$part ] || as_site mv $home/$part $home/.build-install/old-$part
    as_site mv $home/.build-install/$part $home/
  done
  [ "$checkout" -ef $home ] || as_site cp $home/.build-install/package.json $home/
  started=$(date '+%F %T.%6N')
  systemctl start xdr-site
  as_site rm -rf $home/.build-install
  # The server that was just stopped was the last to need an earlier Node.
  for release in /opt/xdr-site-node/node-v*; do [ "$release/bin/node" -ef /usr/local/bin/node ] || rm -rf "$release"; done
}

start_caddy() {
  local port desk_port
  port=$(setting PORT) desk_port=$(setting DESK_PORT)
  mkdir -p /etc/systemd/system/caddy.service.d
  cat >/etc/systemd/system/caddy.service.d/xdr-site.conf <<UNIT
# The variables of /etc/caddy/Caddyfile. deploy/install.sh rewrites both files.
[Service]
Environment=SITE_URL=$site_url SITE_UPSTREAM=127.0.0.1:${port:-3000}
Environment=DESK_URL=$desk_url DESK_UPSTREAM=127.0.0.1:${desk_port:-3001}
UNIT
  install -m 644 "$checkout/deploy/Caddyfile" /etc/caddy/Caddyfile
  systemctl daemon-reload
  systemctl enable --quiet caddy
  systemctl reload-or-restart caddy
}

site_log() { journalctl --quiet --unit xdr-site --since "$started" --output cat; }
has_started() { site_log | grep '^The site is at' >/dev/null; }
has_certificate() { curl --silent --output /dev/null --max-time 5 --connect-to ::127.0.0.1: "$1/readyz"; }
within_a_minute() {
  local deadline=$((SECONDS + 60))
  until "$@"; do ((SECONDS < deadline)) && sleep 1 || return 1; done
}

report() {
  within_a_minute has_started || fail "The site did not start. Its log ends:"$'\n'"$(site_log | tail -n 12)"
  if $with_caddy && ! within_a_minute eval "has_certificate $site_url && has_certificate $desk_url"; then
    echo 'A certificate is still missing. Both names must lead to this machine, with ports 80 and 443 open.'
    echo 'Caddy keeps trying, and "journalctl -u caddy" gives the reason.'
  fi
  printf '\nThe site is at %s\nThe lead desk is at %s\n' "$site_url" "$desk_url"
  site_log | grep -E '^(Set up the desk|The desk has no admin)' | sed 's/npx xdr-site/sudo xdr-site/' || true
}

read_arguments "$@"
exec 9>/run/xdr-site-install.lock
flock --nonblock 9 || fail 'Another installation is running.'
umask 022
cd /

step 'Installing packages'
apt-get update -qq
# The compiler is for better-sqlite3, where it cannot download a binary.
apt-get install -y -qq --no-install-recommends ca-certificates curl iproute2 g++ make python3 >/dev/null
if $with_caddy; then
  refuse_to_displace_a_proxy
  apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-confold caddy >/dev/null
fi
bash "$checkout/deploy/install-node.sh"

step 'Building the site'
make_user_and_settings
save_setting SITE_URL "$site_url"
save_setting DESK_URL "$desk_url"
build

step 'Starting'
start_site
if $with_caddy; then start_caddy; fi
report
