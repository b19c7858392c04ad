services:
  polemos:
    build: .
    image: polemos
    env_file: .env
    # These override .env, whose empty or local values would take the games off the volume.
    environment:
      POLEMOS_DATABASE: /data/polemos.db
      POLEMOS_HEALTH_PORT: "8080"
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # The bot takes up to 10 seconds to stop, which is also when Docker would kill it by default.
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
    # Named outright, so that a clone in another folder finds the same games.
    name: polemos-data
