# One agent for each kind of probe beside HTTP, for: autonome agent add --file probes.yaml
agents:
  # The usual way to watch pods: through their host's public telemetry server.
  - name: by-status-api
    status_api:
      url: https://telemetry.example.com
      namespace: agents
      app: eliza # or pod: NAME
      min_ready: 2

  # Through a cluster that operators have as a source.
  - name: by-kubernetes
    kubernetes:
      source: acme
      namespace: agents
      selector: app.kubernetes.io/name=eliza,track!=canary # or pod: NAME

  # Through a Prometheus or a Grafana that operators have as a source.
  - name: by-metric
    metric:
      source: acme-metrics
      query: up{job="agents"}
      labels:
        instance: eliza:3000
      min: 1
      max_age: 90s

  - name: by-a2a
    a2a:
      url: https://agent.example.com

  - name: by-mcp
    mcp:
      url: https://agent.example.com/mcp

  - name: by-eliza
    eliza:
      url: https://eliza.example.com
      agent: Eliza
