# The site on PostgreSQL, behind Caddy. Put SITE_URL, DESK_URL and any other settings in .env.

# Docker keeps a container's log for ever, unless it is given a size.
x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: "5" }

services:
  site:
    build: .
    restart: unless-stopped
    logging: *logging
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      DATABASE_URL: postgres://site@localhost/site?host=/var/run/postgresql
      # Leads wait here, in the volume, while the database is away.
      SPOOL_DIR: /data/spool
      DESK_HOST: 0.0.0.0
      DESK_PORT: 3001
      DESK_URL: ${DESK_URL:-http://127.0.0.1:3001}
      TRUST_PROXY: ${TRUST_PROXY:-true}
    # Both stay on the host's loopback, for a proxy of your own or an SSH tunnel.
    ports:
      - 127.0.0.1:3000:3000
      - 127.0.0.1:3001:3001
    volumes:
      - site:/data
      - socket:/var/run/postgresql
    # Time for the sends under way to finish.
    stop_grace_period: 90s
    # Started first but not waited for: the site runs without it.
    depends_on:
      - database

  database:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    # Only the site can reach it, through the socket that they share, so there is no password to keep.
    network_mode: none
    environment:
      POSTGRES_USER: site
      # The image insists on one, but asks for it only over the network.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-unused}
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=site]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    logging: *logging
    deploy:
      # 0 if you have a proxy of your own.
      replicas: ${CADDY_REPLICAS:-1}
    environment:
      SITE_URL: ${SITE_URL:-http://127.0.0.1:3000}
      DESK_URL: ${DESK_URL:-http://127.0.0.1:3001}
      SITE_UPSTREAM: site:3000
      DESK_UPSTREAM: site:3001
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    # IPv4 only. Docker would relay IPv6 from an address of its own, and those visitors would share one rate limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - site

volumes:
  site:
  database:
  socket:
  certificates:
