services:
  wakachi:
    build: .
    env_file: .env
    environment:
      WAKACHI_HEALTH_PORT: "8080"
    volumes:
      - store:/data
    restart: unless-stopped
    stop_grace_period: 30s
    healthcheck:
      test:
        [
          "CMD",
          "node",
          "-e",
          "fetch('http://127.0.0.1:8080/health').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      start_period: 30s

volumes:
  store:
