//! Many games of one story, for one client.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::reply::{Answer, HostCall, Reply};
use super::request::{self, HostReply, NewGame, Request};
use super::{Failure, one_game, refuse};
use crate::game::Game;
use crate::story::Story;

const MOST_GAMES: usize = 100_000;

type Client = Arc<dyn Fn(&str) -> Vec<u8> + Send + Sync>;

/// The whole protocol: many games of one story, and functions that the client supplies.
///
/// ```
/// use prithee::{Story, protocol::Session};
///
/// let story = Story::from_source("host function roll() = 1\nroom hall\n  instead jump: \"{roll()} feet.\"\n")?;
/// let mut session = Session::new(&story, |_call| br#"{"return": 6}"#.to_vec());
/// assert!(session.respond(br#"{"new": {"supply": ["roll"]}}"#).contains(r#""game":0"#));
/// assert!(session.respond(br#"{"game": 0, "input": "jump"}"#).contains("6 feet."));
/// # Ok::<(), prithee::LoadError>(())
/// ```
pub struct Session {
    story: Story,
    games: BTreeMap<u64, Game>,
    next_id: u64,
    client: Client,
}

impl Session {
    /// It has no game yet. `client` is sent a `host_call` line in the middle of a request, and gives the client's reply.
    pub fn new(story: &Story, client: impl Fn(&str) -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self { story: story.clone(), games: BTreeMap::new(), next_id: 0, client: Arc::new(client) }
    }

    /// Takes in a game, and gives its latest turn as a reply. The first is game 0, which needs no `game` in its requests.
    pub fn add(&mut self, game: Game) -> String {
        let line = Reply::from(game.last_turn()).line(Some(self.next_id));
        self.games.insert(self.next_id, game);
        self.next_id += 1;
        line
    }

    /// The reply to one request, with no line break. A request that fails gets an `error` reply and changes nothing.
    pub fn respond(&mut self, request: &[u8]) -> String {
        let reply = request::read(request).and_then(|(id, request)| self.carry_out(id.unwrap_or(0), request));
        reply.unwrap_or_else(|failure| refuse(&*failure))
    }

    fn carry_out(&mut self, id: u64, request: Request) -> Result<String, Failure> {
        if self.games.len() >= MOST_GAMES && matches!(request, Request::New(_) | Request::Fork(_) | Request::Replay(_))
        {
            return Err(format!("there can be up to {MOST_GAMES} games at once; close some").into());
        }
        let game = self.games.get_mut(&id).ok_or_else(|| format!("there is no game {id}"));
        let made = match request {
            Request::New(new) => self.start(*new)?,
            Request::Replay(recording) => Game::replay(&self.story, &recording)?,
            Request::Fork(_) => game?.fork(),
            Request::Close(_) => {
                game?;
                self.games.remove(&id);
                return Ok(Reply::from(Answer::Done(true)).line(None));
            }
            Request::Supply(name) => {
                game?.supply(&name, asking(&self.client, &name))?;
                return Ok(Reply::from(Answer::Done(true)).line(None));
            }
            other => return one_game::carry_out(game?, other),
        };
        Ok(self.add(made))
    }

    fn start(&self, NewGame { seed, settings, lasting, supply }: NewGame) -> Result<Game, Failure> {
        let mut builder = Game::builder(&self.story).seed(seed.map_or(0, |seed| seed.0));
        if let Some(changes) = settings {
            builder = builder.settings(changes.applied_to(self.story.settings())?);
        }
        if let Some(lasting) = lasting {
            builder = builder.lasting(lasting.get())?;
        }
        for name in supply.iter().flat_map(|names| &names.0) {
            builder = builder.supply(name, asking(&self.client, name))?;
        }
        Ok(builder.start())
    }
}

/// A function that the client answers for.
fn asking(client: &Client, name: &str) -> impl Fn(&[Value]) -> Result<Value, String> + use<> {
    let (client, name) = (Arc::clone(client), name.to_owned());
    move |values| {
        let reply = client(&Reply::HostCall { host_call: HostCall { function: &name, values } }.line(None));
        match serde_json::from_slice(&reply) {
            Ok(HostReply::Return(value)) => Ok(value.0),
            Ok(HostReply::Fail(reason)) => Err(reason),
            Err(fault) => Err(format!(r#"its reply must be {{"return": VALUE}} or {{"fail": "…"}}: {fault}"#)),
        }
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Session").field("games", &self.games.len()).finish_non_exhaustive()
    }
}
