//! A small Discord on the loopback interface, which refuses what the real one would.
//!
//! ```text
//! machi ─ HTTPS_PROXY ─ proxy ─ rest ─┬─ world ─ users ─ the test
//!       └ ws:// ─ socket ─ gateway ───┘
//! ```

mod cast;
mod crowd;
mod emoji;
mod gateway;
mod interaction;
mod message;
mod payloads;
mod proxy;
mod refusal;
mod request;
mod rest;
mod socket;
mod traffic;
mod users;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::MutexGuard;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

pub use cast::*;
#[allow(unused_imports, reason = "the benchmarks use it")]
pub use crowd::Arrival;
pub use gateway::{Disruption, Door, close};
pub use message::Message;
pub use refusal::Refusal;
pub use request::Route;
pub use rest::Fault;
pub use users::{forward_of, message_from};

use crate::support::wait;
use world::{Shared, World};

/// Dropping it fails the test if a request was refused, unless the test took the refusal.
pub struct Discord {
    world: Shared,
    proxy: SocketAddr,
    certificate: String,
    _runtime: Runtime,
}

impl Discord {
    pub fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let bind = || runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let (https, websocket) = (bind(), bind());
        let proxy = https.local_addr().unwrap();
        let world = Shared::new(World::new(websocket.local_addr().unwrap()));
        let (certificate, tls) = proxy::identity();

        runtime.spawn(listen(websocket, world.clone(), socket::serve));
        runtime.spawn(listen(https, world.clone(), move |stream, world| {
            proxy::serve(stream, tls.clone(), world)
        }));
        Self { world, proxy, certificate, _runtime: runtime }
    }

    pub fn proxy_url(&self) -> String {
        format!("http://{}", self.proxy)
    }

    /// The certificate that the bot has to trust, as PEM.
    pub fn certificate(&self) -> &str {
        &self.certificate
    }

    /// Discord stands still for as long as this is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    #[track_caller]
    pub fn wait_for_sessions(&self, count: usize) {
        wait::until("the bot to log in", || self.world().gateway.sessions_started() >= count);
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let world = self.world();
        if std::thread::panicking() {
            eprintln!("Refused: {:?}\nThe bot's messages: {:#?}", world.refusals, world.messages);
        } else {
            assert_eq!(world.refusals, [], "Discord refused some requests");
        }
    }
}

/// A connection's errors are dropped, since tests kill the bot and cut its sockets on purpose.
async fn listen<F, E>(listener: TcpListener, world: Shared, serve: impl Fn(TcpStream, Shared) -> F)
where
    F: Future<Output = Result<(), E>> + Send + 'static,
    E: Send + 'static,
{
    loop {
        if let Ok((stream, _)) = listener.accept().await {
            let _ = stream.set_nodelay(true);
            tokio::spawn(serve(stream, world.clone()));
        }
    }
}
