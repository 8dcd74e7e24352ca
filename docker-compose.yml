services:
  cluepeg:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      # This outranks .env, where a DATA_DIR meant for the host would move the data off the volume.
      DATA_DIR: /data
      HTTP_PORT: ${HTTP_PORT:-8080}
      # So that Caddy and the port below can reach the web board.
      WEB_HOST: 0.0.0.0
    ports:
      # For a tunnel or proxy on this machine only. With no WEB_PORT, Docker picks a free port.
      - "127.0.0.1:${WEB_PORT:-}:${WEB_PORT:-8090}"
    volumes:
      - data:/data
    # Time to finish the moves in flight.
    stop_grace_period: 30s
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:${HTTP_PORT:-8080}/healthz")
      interval: 30s
      timeout: 10s
      start_period: 1m
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Off unless COMPOSE_PROFILES=postgres. See .env.example.
  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cluepeg
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since during its first set-up the server answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cluepeg]
      interval: 5s
      retries: 12

  # HTTPS for the web board. Off unless COMPOSE_PROFILES=web. See .env.example.
  caddy:
    profiles: [web]
    image: caddy:2
    restart: unless-stopped
    # Only WEB_PORT, so /metrics stays private.
    command: [caddy, reverse-proxy, "--from=${WEB_URL:-}", "--to=cluepeg:${WEB_PORT:-}"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    depends_on: [cluepeg]

volumes:
  certificates:
  data:
  postgres:
