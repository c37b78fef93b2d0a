# The site on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and any settings in .env.
services:
  site:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      DATABASE_URL: postgres://site:${POSTGRES_PASSWORD:?set it in .env}@database/site
      # Leads wait here, in the volume, while the database is away.
      SPOOL_DIR: /data/spool
      DESK_HOST: 0.0.0.0
      DESK_PORT: 3001
      DESK_URL: ${DESK_URL:-http://127.0.0.1:3001}
    # Both stay on the host's loopback; a TLS proxy goes in front of the first.
    ports:
      - 127.0.0.1:3000:3000
      - 127.0.0.1:3001:3001
    volumes:
      - site:/data
    # Time for the sends under way to finish.
    stop_grace_period: 90s
    # Started first but not waited for: the site runs without it.
    depends_on:
      - database

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: site
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=site]
      interval: 5s
      retries: 12

volumes:
  site:
  database:
