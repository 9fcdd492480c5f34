services:
  machi:
    build: .
    environment:
      # Compose takes these from .env.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
      RUST_LOG: ${RUST_LOG:-info}
      HTTPS_PROXY: ${HTTPS_PROXY:-}
      NO_PROXY: ${NO_PROXY:-}
      # In .env these two name files on the host, which are mounted below.
      MACHI_CONFIG: ${MACHI_CONFIG:+/etc/machi/machi.toml}
      SSL_CERT_FILE: ${SSL_CERT_FILE:+/etc/machi/certificates.pem}
    volumes:
      - data:/data
      - type: bind
        source: ${MACHI_CONFIG:-/dev/null}
        target: /etc/machi/machi.toml
        read_only: true
      - type: bind
        source: ${SSL_CERT_FILE:-/dev/null}
        target: /etc/machi/certificates.pem
        read_only: true
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
