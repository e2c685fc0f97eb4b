//! Prometheus metrics, on a port of their own so that the public never meets them.

use std::time::Duration;

use axum::{Router, routing::get};
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder};
use tokio::net::TcpListener;

const SECONDS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];

/// Starts recording, and serves `/metrics` in the background.
pub fn serve_metrics(listener: TcpListener) -> Result<(), BuildError> {
    let metrics = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    let upkeep = metrics.clone();
    // Samples pile up until they are folded into their buckets.
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkeep.run_upkeep();
        }
    });
    let router = Router::new().route("/metrics", get(async move || metrics.render()));
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(())
}
