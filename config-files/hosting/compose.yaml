# An operator. Put operator.yaml, network.json, the keystore and its password in ./config, readable by user 65532.
services:
  operator:
    build: ../..
    command: [operator, --config, /config/operator.yaml]
    environment:
      AUTONOME_DATA_DIR: /data
      AUTONOME_LISTEN: 0.0.0.0:9010
    ports: ["127.0.0.1:9010:9010"]
    volumes: ["./config:/config:ro", "data:/data"]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    ulimits:
      nofile: 16384

volumes:
  data:
