//! Each limit gives a fault at its line, on the smallest stack that a host is expected to have.

use crate::play::Play;

const STACK_BYTES: usize = 1 << 20;

/// Waits a turn, which must fail on one of the lines marked `# here`.
fn assert_faults(source: &'static str, reason: &str) {
    let mut play = Play::new(source);
    let waiting = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || play.attempt("wait"));
    let fault = waiting.unwrap().join().unwrap().unwrap_err();
    assert!(fault.reason.contains(reason), "{fault:?}");
    let line = source.lines().nth(fault.at.line as usize - 1);
    assert!(line.is_some_and(|line| line.ends_with("# here")), "{fault:?}");
}

#[test]
fn an_endless_loop() {
    assert_faults("\nroom hall\ninstead wait\n  let n = 0\n  while true: now n = 1 # here\n", "steps");
}

#[test]
fn endless_recursion_of_every_sort() {
    for source in [
        "\nroom hall\nfunction f(n: number) gives number = f(n) + 1 # here\ninstead wait: say f(1)\n",
        "\nroom hall\ninstead wait: try wait # here\n",
        "\nroom hall\ninstead wait: redirect wait # here\n",
        "\nroom hall\nextend wait\n  need: first wait # here\n",
        "\nroom hall\nroom yard\n  \"*{if true}{yard.description}{end}*\" # here\ninstead wait: say yard.description\n",
        "\nroom hall\n  thing bob is person\n    topic rain\n      discuss(bob, rain) # here\ninstead wait: discuss(bob, rain)\n",
        "\nroom hall\nmessage wait_done \"{message wait_done}\" # here\n",
        "\nroom hall\n  north to yard when count(route_between(hall, yard)) > 0 # here\nroom yard\ninstead wait: say route_between(hall, yard)\n",
        "\nroom hall\n  thing bob is person\n    topic rain when count(topics_of(bob)) > 0 # here\n      \"Wet.\"\ninstead wait: say topics_of(bob)\n",
        "\nroom hall\nroom yard\n  thing coin\n    copies 2\nadjective odd(item) = \"{every thing}\" = \"\" # here\ninstead wait: say every thing\n",
        "\nroom hall\nreplace function aside_for(item) gives text = \"{annotated([item])}\" # here\ninstead wait: say annotated([player])\n",
        "\nroom hall\nfunction f(n: number) gives number = g(n) # here\nvar g = f\ninstead wait: say g(1) # here\n",
        "\nroom hall\ntable t(n, words)\n  1, \"{t.words}\" # here\ninstead wait: say t.words\n",
        "\nroom hall\ntable t(n, words)\n  1, \"{count(sorted(t))}\" # here\ninstead wait: say t.words\n",
        "\nroom hall\nvar m = [1: 1]\nfunction f() gives number\n  now m[f()] += 1 # here\n  return 1\ninstead wait: say f()\n",
        "\nroom hall\nvar m = [1: 1]\nfunction f() gives number\n  now m[1] += f() # here\n  return 1\ninstead wait: say f()\n",
        "\nroom hall\nfunction f() gives number = first n in 1 to 2 order by f() # here\ninstead wait: say f()\n",
        "\nroom hall\nfunction f() gives number = count(1 to f()) # here\ninstead wait: say f()\n",
        "\nroom hall\nfunction f() gives text = replaced(\"a\", \"b\", f()) # here\ninstead wait: say f()\n",
        "\nroom hall\ncondition c(a, b) = count(reachable_from(a, c)) > 0 # here\ninstead wait when c(hall, hall): say 1\n",
        "\nroom hall\nmessage command_thing \"{action take thing}\" # here\ninstead wait: say action take player\n",
    ] {
        assert_faults(source, "nested too deeply");
    }
}

#[test]
fn honest_recursion_has_room() {
    let source = "\nroom hall\nfunction sum(n: number) gives number = 0 if n = 0 else n + sum(n - 1)\ninstead wait: say sum(64)\n";
    assert_eq!(Play::new(source).act("wait"), "2080");
}

#[test]
fn text_that_doubles() {
    assert_faults("\nroom hall\ninstead wait\n  let t = \"ab\"\n  while true: now t = t + t # here\n", "longer than");
    assert_faults(
        "\nroom hall\ninstead wait\n  let t = \"ab\"\n  while true: now t = \"{t}{t}\" # here\n",
        "longer than",
    );
}

#[test]
fn a_list_that_doubles() {
    assert_faults("\nroom hall\ninstead wait\n  let l = [1]\n  while true: now l = l + l # here\n", "more than");
}

#[test]
fn arithmetic_out_of_range() {
    assert_faults("\nroom hall\ninstead wait\n  let n = 2\n  while true: now n = n * n # here\n", "too large");
    assert_faults("\nroom hall\ninstead wait\n  say 1 / turn_count # here\n", "zero");
}

#[test]
fn endless_creation() {
    assert_faults(
        "\nkind fly is thing\nroom hall\ninstead wait\n  while true: remove create fly # here\n",
        "made in play",
    );
}

#[test]
fn impossible_requests() {
    assert_faults("\nroom hall\n  thing bag is container\ninstead wait\n  move bag to bag # here\n", "inside itself");
    assert_faults("\nroom hall\ninstead wait\n  say holder_of(hall).description # here\n", "`nothing` has no");
    assert_faults("\nroom hall\ninstead wait\n  try take holder_of(hall) # here\n", "`nothing` for `item`");
}

#[test]
fn a_fault_in_the_library_is_laid_at_the_line_that_called_it() {
    assert_faults("\nroom hall\ninstead wait\n  say held_key(holder_of(hall)) # here\n", "`nothing` has no `key`");
}
