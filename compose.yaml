services:
  machi:
    build: .
    environment:
      # Compose takes these from .env.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
      RUST_LOG: ${RUST_LOG:-info}
    volumes:
      - data:/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
