//! `prithee serve`

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use prithee::keeping::SourcePath;
use prithee_web::{Dressing, Server};

use crate::browser::DressingArgs;
use crate::loading;
use crate::report::{self, complain, print};

/// A browser keeps a game for each port, so it helps to use the same one each time.
const USUAL_PORT: u16 = 7748;
/// How many ports follow it, of which each story has its own for when that one is taken.
const SPARE_PORTS: u16 = 200;
/// As much as a main thread has, which the limits on a story's nesting allow for.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Listen on this port, or with 0 on any [default: 7748, or the story's own if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    dressing: DressingArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let dressing = Dressing::from(args.dressing);
    let lint = |story: &_| prithee_tools::warnings(story).iter().map(ToString::to_string).collect();
    let server = Server::new(&args.story, dressing.clone(), lint).map_err(report::from_web)?;
    let listen =
        |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot use port {port}"));
    let spare = |_| {
        complain(&format!(
            "Port {USUAL_PORT} is taken. Your browser keeps the games played there for when it is free."
        ));
        spare_ports(&args.story).find_map(|port| listen(port).ok()).map_or_else(|| listen(0), Ok)
    };
    let listener = args.port.map_or_else(|| listen(USUAL_PORT).or_else(spare), listen)?;
    let address = format!("http://{}/", listener.local_addr()?);
    print(&format!("Playing at {address}\nThe page follows your edits. Ctrl-C stops the server.\n"))?;
    if !args.no_open && io::stdout().is_terminal() {
        // Without a browser to open, the address above is enough.
        let _ = open::that_detached(&address);
    }
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || name_files_left_out(&args.story, &dressing))?;
    server.run(&listener);
    Ok(())
}

/// The ports to try for a story. They are the same each time, so that the browser finds the games that it kept for that
/// address.
fn spare_ports(story: &Path) -> impl Iterator<Item = u16> {
    let first = (SourcePath::of(story).number() % u64::from(SPARE_PORTS)) as u16;
    (0..SPARE_PORTS).map(move |step| USUAL_PORT + 1 + (first + step) % SPARE_PORTS)
}

/// Names each file once, when it turns up.
fn name_files_left_out(story: &Path, dressing: &Dressing) {
    let (mut named, mut unused) = (Vec::new(), Vec::new());
    loop {
        let unread = loading::unread(story);
        report::diagnostics(&unread.iter().filter(|it| !named.contains(*it)).cloned().collect::<Vec<_>>());
        let now = dressing.unused(story);
        now.iter().filter(|it| !unused.contains(*it)).for_each(|it| report::warn(it));
        (named, unused) = (unread, now);
        thread::sleep(Duration::from_secs(2));
    }
}
