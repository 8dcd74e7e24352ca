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

volumes:
  data:
  postgres:
