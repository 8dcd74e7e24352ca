"""What Prometheus is told."""

import math
from collections.abc import Mapping

import prometheus_client as prometheus

from adapters.server.usage_metrics import UsageMetrics
from bot.commands.router import Router
from bot.scheduler.scheduler import Scheduler


class Metrics:
    def __init__(self, router: Router, scheduler: Scheduler) -> None:
        registry = self._registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        self.usage = UsageMetrics(router.service)
        registry.register(self.usage)
        self._up = prometheus.Gauge(
            "cluepeg_up", "1 if the part works", ["part"], registry=registry
        )
        self._backup_age = prometheus.Gauge(
            "cluepeg_backup_age_seconds",
            "Age of the newest daily backup, or NaN if there is none",
            registry=registry,
        )
        requests = prometheus.Histogram(
            "cluepeg_request_seconds",
            "Time to act on a command, tap or message",
            ["platform", "outcome"],
            registry=registry,
        )
        deliveries = prometheus.Counter(
            "cluepeg_deliveries",
            "Tries at a daily post or reminder",
            ["platform", "status"],
            registry=registry,
        )
        self.rate_limited = prometheus.Counter(
            "cluepeg_rate_limited", "Answers of 429", ["platform"], registry=registry
        )
        router.observer = lambda platform, outcome, took: requests.labels(
            platform, outcome
        ).observe(took)
        scheduler.observer = lambda platform, status: deliveries.labels(platform, status).inc()

    def page(self, parts: Mapping[str, bool], backup_age: float | None) -> tuple[bytes, str]:
        self._backup_age.set(math.nan if backup_age is None else backup_age)
        for part, up in parts.items():
            self._up.labels(part).set(up)
        return prometheus.generate_latest(self._registry), prometheus.CONTENT_TYPE_LATEST
