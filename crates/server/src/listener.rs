//! Accepting connections, dropping the silent ones, and stopping gracefully.

use std::{pin::pin, time::Duration};

use axum::{Router, extract::Request};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{interval, sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::{
    App, Lan,
    guard::{Client, Overflow, Peer},
    router::router,
};

/// How long a client has to send a request's headers, its first or its next.
const HEADER_TIME: Duration = Duration::from_secs(20);
/// The same while the server is full.
const OVERFLOW_TIME: Duration = Duration::from_secs(2);
const MAX_HEADERS: usize = 64 << 10;
/// How long a stop waits for requests that are under way.
const STOP_TIME: Duration = Duration::from_secs(5);

/// Serves until `stop` ends, then lets requests finish and tells sockets to connect again.
pub async fn serve(app: App, listener: TcpListener, stop: impl Future<Output = ()>) {
    app.hub.start_housekeeping();
    let (router, mut stop) = (router(&app), pin!(stop));
    let listen = |listener, closing: CancellationToken| {
        let accepting = accept(app.clone(), router.clone(), listener);
        app.clients.spawn(
            app.stopping
                .clone()
                .run_until_cancelled_owned(closing.run_until_cancelled_owned(accepting)),
        );
    };
    listen(listener, app.stopping.clone());
    let mut tidying = interval(Duration::from_secs(60));
    loop {
        tokio::select! {
            Some((listener, closing)) = async { app.config.lan.as_ref()?.next_listener().await } => {
                listen(listener, closing);
            }
            _ = tidying.tick() => app.limits.tidy(),
            () = &mut stop => break,
        }
    }
    app.stopping.cancel();
    app.config.lan.iter().for_each(Lan::close);
    app.clients.close();
    let _ = timeout(STOP_TIME, app.clients.wait()).await;
    let _ = timeout(STOP_TIME, app.hub.close()).await;
    tracing::info!("stopped");
}

async fn accept(app: App, router: Router, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let (place, overflow) = app.capacity.admit_any().await;
                let talk = converse(app.clone(), router.clone(), stream, Peer(peer.ip()), overflow);
                app.clients.spawn(async { (talk.await, place) });
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(
    app: App,
    router: Router,
    stream: TcpStream,
    peer: Peer,
    overflow: Option<Overflow>,
) {
    let permit = (!peer.is_among(&app.config.trusted_proxies))
        .then(|| app.limits.admit_connection(Client::at(peer.0)));
    let Ok(_permit) = permit.transpose() else { return };
    let ending = app.ending_for(Client::at(peer.0));
    if ending.is_cancelled() {
        return;
    }
    let _ = stream.set_nodelay(true);
    // Ends a connection whose client has stopped reading.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&stream, 60_000);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        overflow.map(|overflow| request.extensions_mut().insert(overflow));
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(MAX_HEADERS);
    if overflow.is_some() {
        http.keep_alive(false).header_read_timeout(OVERFLOW_TIME);
    }
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if ending.run_until_cancelled(&mut connection).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
