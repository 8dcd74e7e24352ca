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
    volumes:
      - data:/data
    # Time to finish the moves in flight.
    stop_grace_period: 30s

volumes:
  data:
