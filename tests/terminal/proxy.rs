//! An https front for a server, with a cable that can be pulled.

use std::{net::SocketAddr, sync::Arc};

use tokio::{
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    sync::watch,
};
use tokio_rustls::{TlsAcceptor, rustls::ServerConfig};

pub struct Proxy {
    pub origin: String,
    /// In PEM, for a client to trust.
    pub certificate: String,
    plugged: watch::Sender<bool>,
    _runtime: Runtime,
}

impl Proxy {
    pub fn start(server: SocketAddr) -> Proxy {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        #[allow(deprecated, reason = "it picks ring, as the game does")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config =
            config.with_single_cert(vec![made.cert.der().clone()], made.signing_key.into());
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        let (runtime, (plugged, cable)) = (Runtime::new().unwrap(), watch::channel(true));
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let origin = format!("https://{}", listener.local_addr().unwrap());
        runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (acceptor, mut cable) = (acceptor.clone(), cable.clone());
                let relay = async move {
                    let mut client = acceptor.accept(client).await?;
                    tokio::io::copy_bidirectional(
                        &mut client,
                        &mut TcpStream::connect(server).await?,
                    )
                    .await
                };
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = cable.wait_for(|plugged| !plugged) => {}
                        _ = relay => {}
                    }
                });
            }
        });
        Proxy { origin, certificate: made.cert.pem(), plugged, _runtime: runtime }
    }

    pub fn plug(&self, plugged: bool) {
        self.plugged.send_replace(plugged);
    }
}
