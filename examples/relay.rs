//! A relay without TLS, for trials on networks of your own: `cargo run --example relay -- 127.0.0.1:3340`.
//! It prints its URL, and serves until it is killed.

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use iroh_relay::server::{RelayConfig, Server, ServerConfig};

    let address: std::net::SocketAddr = std::env::args().nth(1).ok_or("give an address and a port")?.parse()?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(address));
        let server = Server::spawn(config).await?;
        println!("http://{}", server.http_addr().unwrap_or(address));
        std::future::pending().await
    })
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<(), &'static str> {
    Err("this relay is built on Linux only")
}
