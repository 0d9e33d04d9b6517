# Prometheus rules for nodes that are scraped as the job "autonome". The windows suit rounds of a minute.
groups:
  - name: autonome
    rules:
      - alert: AutonomeNodeDown
        expr: up{job="autonome"} == 0
        for: 3m
        annotations:
          summary: The node does not answer.
      - alert: AutonomeOperatorOutOfTable
        expr: eigen_registered_stakes{avs_name="autonome"} == 0
        for: 10m
        annotations:
          summary: The operator has no stake in the table. Run autonome doctor.
      - alert: AutonomeOperatorMissesRounds
        expr: eigen_performance_score{avs_name="autonome"} < 90
        for: 10m
        annotations:
          summary: The operator misses over a tenth of the rounds. /eigen/node/health says why.
      - alert: AutonomeReportsFail
        expr: sum without (outcome) (increase(autonome_rounds_total{outcome=~"missed|failed"}[5m])) >= 3
        annotations:
          summary: Reports are not landing, and statuses will lapse. /v1/rounds says why.
      - alert: AutonomeBalanceLow
        expr: autonome_balance_reports < 1440
        annotations:
          summary: The aggregator can pay for less than a day of reports.
