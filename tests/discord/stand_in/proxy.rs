//! An HTTP proxy that ends every tunnel at itself, and poses there as discord.com.

use std::error::Error;
use std::sync::Arc;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use super::traffic;
use super::world::Shared;

/// A new self-signed certificate as PEM, and the acceptor that presents it.
pub fn identity() -> (String, TlsAcceptor) {
    let made = rcgen::generate_simple_self_signed(
        ["discord.com", "cdn.discordapp.com", "media.discordapp.net", "tenhou.net"]
            .map(str::to_owned),
    )
    .unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "ring has no post-quantum keys, but it is what the bot uses")]
    let provider = ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key)
        .unwrap();
    (made.cert.pem(), Arc::new(config).into())
}

pub async fn serve(
    mut stream: TcpStream,
    tls: TlsAcceptor,
    world: Shared,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut connect = Vec::new();
    while !connect.ends_with(b"\r\n\r\n") {
        connect.push(stream.read_u8().await?);
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;

    let tunnel = TokioIo::new(tls.accept(stream).await?);
    let service = service_fn(|request| traffic::pass(request, world.clone()));
    Ok(http1::Builder::new().serve_connection(tunnel, service).await?)
}
