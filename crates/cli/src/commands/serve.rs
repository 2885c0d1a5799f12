//! `prithee serve`

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::Context;
use prithee_web::Server;

use crate::browser::DressingArgs;
use crate::report::{self, print};

/// A browser keeps a game for each port, so it helps to use the same one each time.
const USUAL_PORT: u16 = 7748;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Listen on this port, or with 0 on any [default: 7748, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    dressing: DressingArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let server = Server::new(&args.story, args.dressing.into()).map_err(report::from_web)?;
    let listen =
        |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot use port {port}"));
    let listener = args.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    let address = format!("http://{}/", listener.local_addr()?);
    print(&format!("Playing at {address}\nThe page follows your edits. Ctrl-C stops the server.\n"))?;
    if !args.no_open && io::stdout().is_terminal() {
        // Without a browser to open, the address above is enough.
        let _ = open::that_detached(&address);
    }
    server.run(&listener);
    Ok(())
}
