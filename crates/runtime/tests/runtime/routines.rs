//! Code that has been lowered to instructions does what its source says. Seeded programs are checked against a model.

use prithee_world::draw_below;

use crate::play::Play;

/// Source text, and what it must come to with these values of the locals `a`, `b` and `c`.
type Code<T> = (String, Box<dyn Fn(&mut [i64; 3]) -> T>);

const LOCALS: [&str; 3] = ["a", "b", "c"];
const FUNCTIONS: &str = "
function tripled(n: number) gives number = n * 3 mod 7
function nearer(n: number, m: number) gives number = n if n < m else tripled(m)
condition has_factor(n: number) = any f in [2, 3] where n mod f = 0
function slowly_tripled(n: number) gives number
  for m in [n, 0]
    for k in 1 to 3 where k = 3: return m * k mod 7
  return 99
";

enum Flow {
    On,
    Break,
    Return(i64),
}

struct Writer(u64);

impl Writer {
    fn below(&mut self, bound: u64) -> usize {
        draw_below(&mut self.0, bound) as usize
    }

    fn number(&mut self, depth: u32) -> Code<i64> {
        let (sort, local, small) = (self.below(if depth == 0 { 2 } else { 9 }), self.below(3), self.below(5) as i64);
        if sort < 2 {
            return match sort {
                0 => (small.to_string(), Box::new(move |_| small)),
                _ => (LOCALS[local].into(), Box::new(move |locals| locals[local])),
            };
        }
        let ((x, one), (y, other)) = (self.number(depth - 1), self.number(depth - 1));
        let (text, work): (_, fn(i64, i64) -> i64) = match sort {
            2 => (format!("(({x} + {y}) mod 11)"), |x, y| (x + y) % 11),
            3 => (format!("nearer({x}, {y})"), |x, y| if x < y { x } else { y * 3 % 7 }),
            4 => (format!("(slowly_tripled({x}) + tripled({y}))"), |x, y| x * 3 % 7 + y * 3 % 7),
            5 => (format!("count(each n{depth} in [{x}, 4, 5] where n{depth} > {y})"), |x, y| {
                [x, 4, 5].iter().filter(|&&n| n > y).count() as i64
            }),
            6 => (format!("(first n{depth} in [{x}, 3, {y}] order by 0 - n{depth})"), |x, y| x.max(y).max(3)),
            7 => (format!("length(\"{{{x}}}-{{if {y} > 2}}long{{else}}a{{end}}\")"), |x, y| {
                format!("{x}-{}", if y > 2 { "long" } else { "a" }).len() as i64
            }),
            _ => {
                let (test, holds) = self.truth(depth - 1);
                let value = move |it: &mut [i64; 3]| if holds(it) { one(it) } else { other(it) };
                return (format!("({x} if {test} else {y})"), Box::new(value));
            }
        };
        // Prose cannot hold more prose.
        let (text, work) =
            if sort == 7 && (x.contains('"') || y.contains('"')) { (x, (|x, _| x) as _) } else { (text, work) };
        (text, Box::new(move |it| work(one(it), other(it))))
    }

    fn truth(&mut self, depth: u32) -> Code<bool> {
        let sort = self.below(if depth == 0 { 9 } else { 14 });
        if sort >= 9 {
            let ((x, one), (y, other)) = (self.truth(depth - 1), self.truth(depth - 1));
            return match sort {
                9 => (format!("(not {x})"), Box::new(move |it| !one(it))),
                10 | 11 => (format!("({x} and {y})"), Box::new(move |it| one(it) && other(it))),
                _ => (format!("({x} or {y})"), Box::new(move |it| one(it) || other(it))),
            };
        }
        let ((x, one), (y, other)) = (self.number(depth), self.number(depth));
        let (text, test): (_, fn(i64, i64) -> bool) = match sort {
            0 => (format!("{x} < {y}"), |x, y| x < y),
            1 => (format!("{x} <= {y}"), |x, y| x <= y),
            2 => (format!("{x} >= {y}"), |x, y| x >= y),
            3 => (format!("{x} != {y}"), |x, y| x != y),
            4 => (format!("has_factor({x} + {y})"), |x, y| (x + y) % 2 == 0 || (x + y) % 3 == 0),
            5 => (format!("all t{depth} in [{x}, 3] where t{depth} > {y}"), |x, y| x > y && 3 > y),
            6 => (format!("no t{depth} in 1 to {x} where t{depth} = {y}"), |x, y| !(1..=x).contains(&y)),
            7 => (format!("{x} in [1, {y}]"), |x, y| x == 1 || x == y),
            _ => (format!("[{x}] = [{y}]"), |x, y| x == y),
        };
        (format!("({text})"), Box::new(move |it| test(one(it), other(it))))
    }

    fn block(&mut self, depth: u32, is_in_loop: bool) -> Code<Flow> {
        let lines: Vec<_> = (0..=self.below(3)).map(|_| self.statement(depth, is_in_loop)).collect();
        let text = lines.iter().flat_map(|line| line.0.lines()).map(|line| format!("  {line}\n")).collect();
        let run = move |it: &mut [i64; 3]| lines.iter().map(|line| line.1(it)).find(|flow| !matches!(flow, Flow::On));
        (text, Box::new(move |it| run(it).unwrap_or(Flow::On)))
    }

    fn statement(&mut self, depth: u32, is_in_loop: bool) -> Code<Flow> {
        let (sort, local, (x, value), (test, holds)) =
            (self.below(if depth == 0 { 4 } else { 7 }), self.below(3), self.number(2), self.truth(1));
        match sort {
            0 if is_in_loop => {
                (format!("if {test}: break"), Box::new(move |it| if holds(it) { Flow::Break } else { Flow::On }))
            }
            1 => {
                let run = move |it: &mut [i64; 3]| if holds(it) { Flow::Return(value(it)) } else { Flow::On };
                (format!("if {test}: return {x}"), Box::new(run))
            }
            0..4 => {
                let run = move |it: &mut [i64; 3]| {
                    it[local] = value(it);
                    Flow::On
                };
                (format!("now {} = {x}", LOCALS[local]), Box::new(run))
            }
            4 => {
                let ((yes, then), (no, otherwise)) =
                    (self.block(depth - 1, is_in_loop), self.block(depth - 1, is_in_loop));
                (
                    format!("if {test}\n{yes}else\n{no}"),
                    Box::new(move |it| if holds(it) { then(it) } else { otherwise(it) }),
                )
            }
            _ => {
                let ((body, run), name) = (self.block(depth - 1, true), LOCALS[local]);
                let rounds = move |it: &mut [i64; 3]| {
                    for item in [value(it), 1, 2] {
                        if holds(it) {
                            it[local] += item;
                            match run(it) {
                                Flow::On => {}
                                Flow::Break => break,
                                returned => return returned,
                            }
                        }
                    }
                    Flow::On
                };
                (
                    format!("for i{depth} in [{x}, 1, 2] where {test}\n  now {name} += i{depth}\n{body}"),
                    Box::new(rounds),
                )
            }
        }
    }

    /// A condition on `it`, and whether it holds of a thing that has the traits of these bits.
    fn traits(&mut self, depth: u32, names: &'static [&'static str]) -> (String, Box<dyn Fn(usize) -> bool>) {
        let (sort, at) = (self.below(if depth == 0 { 2 } else { 7 }), self.below(names.len() as u64));
        if sort < 2 {
            return (
                format!("it is {}{}", ["not ", ""][sort], names[at]),
                Box::new(move |bits| bits >> at & 1 == sort),
            );
        }
        let ((x, one), (y, other)) = (self.traits(depth - 1, names), self.traits(depth - 1, names));
        match sort {
            2 => (format!("not ({x})"), Box::new(move |bits| !one(bits))),
            3 | 4 => (format!("({x}) and ({y})"), Box::new(move |bits| one(bits) && other(bits))),
            _ => (format!("({x}) or ({y})"), Box::new(move |bits| one(bits) || other(bits))),
        }
    }
}

#[test]
fn statements_and_values_agree_with_a_model() {
    let mut writer = Writer(1);
    let cases: Vec<_> = (0..150).map(|_| writer.block(2, false)).collect();
    let source = |(at, (body, _)): (usize, &Code<Flow>)| {
        format!(
            "function f{at}(a: number, b: number, c: number) gives number\n{body}  return a * 10000 + b * 100 + c\n\
             action case{at}\n  grammar \"case{at}\"\n  do: say joined([f{at}(n, 4 - n, 1) for n in 0 to 4], \" \")\n"
        )
    };
    let mut play =
        Play::new(&format!("\nroom hall{FUNCTIONS}{}", cases.iter().enumerate().map(source).collect::<String>()));
    for (at, (body, run)) in cases.iter().enumerate() {
        let result = |n| {
            let mut it = [n, 4 - n, 1];
            if let Flow::Return(value) = run(&mut it) { value } else { it[0] * 10_000 + it[1] * 100 + it[2] }
                .to_string()
        };
        assert_eq!(play.act(&format!("case{at}")), (0..=4).map(result).collect::<Vec<_>>().join(" "), "\n{body}");
    }
}

/// The traits are the engine's, the library's and the story's own, the last of which is too late to be held as a bit.
#[test]
fn tests_of_several_traits_agree_with_a_model() {
    const NAMES: &[&str] = &["edible", "wearable", "fixed", "receptive", "t99"];
    let mut writer = Writer(2);
    let cases: Vec<_> = (0..150).map(|_| writer.traits(3, NAMES)).collect();
    let mut source: String = (0..100).map(|at| format!("\ntrait t{at}")).chain(["\nroom hall\n".into()]).collect();
    for bits in 0..32 {
        let own = NAMES.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, name)| format!(", {name}"));
        source += &format!("  thing p{bits} is t0{}\n", own.collect::<String>());
    }
    for (at, (test, _)) in cases.iter().enumerate() {
        source += &format!(
            "action case{at}\n  grammar \"case{at}\"\n  \
             do: say joined([(1 if {test} else 0) for it in every t0 + [holder_of(hall)]], \"\")\n"
        );
    }
    let mut play = Play::new(&source);
    for (at, (test, holds)) in cases.iter().enumerate() {
        // `nothing` has no trait.
        let expected: String = (0..32).chain([0]).map(|bits| if holds(bits) { '1' } else { '0' }).collect();
        assert_eq!(play.act(&format!("case{at}")), expected, "{test}");
    }
}

/// A room, a crate of many things, a tin of a few, a bare thing and `nothing` are each gone through in their own way.
#[test]
fn picking_from_a_holder_by_traits_agrees_with_a_model() {
    const NAMES: &[&str] = &["edible", "wearable", "fixed", "lit", "receptive"];
    let holders = [("yard", 0..32), ("crate", 3..30), ("tin", 20..23), ("pebble", 0..0)];
    let mut writer = Writer(3);
    let cases: Vec<_> = (0..60).map(|_| writer.traits(2, NAMES)).collect();
    let mut source = String::from("\nroom hall\nproperty bits = 0\n");
    for (holder, contents) in holders.clone() {
        source += &if holder == "yard" { "room yard\n".into() } else { format!("thing {holder} is container\n") };
        for bits in contents {
            let own = NAMES.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|it| format!(", {}", it.1));
            source += &format!("  thing {holder}{bits} is exact{}\n    bits {bits}\n", own.collect::<String>());
        }
    }
    for (at, (test, _)) in cases.iter().enumerate() {
        source += &format!(
            "function f{at}(holder) gives text\n  let found = [one.bits for one in (each it in holder where {test})]\n  \
             return \"{{if any it in holder where {test}}}any{{end}}{{if no it in holder where {test}}}no{{end}} \
             {{joined(found, \"+\")}};\"\n\
             action case{at}\n  grammar \"case{at}\"\n  \
             do: say joined([f{at}(it) for it in [yard, crate, tin, pebble, holder_of(hall)]], \"\")\n"
        );
    }
    let mut play = Play::new(&source);
    for (at, (test, holds)) in cases.iter().enumerate() {
        let reply = |contents: std::ops::Range<usize>| {
            let found: Vec<_> = contents.filter(|&bits| holds(bits)).map(|bits| bits.to_string()).collect();
            format!("{} {};", if found.is_empty() { "no" } else { "any" }, found.join("+"))
        };
        let expected: String = holders.iter().map(|it| it.1.clone()).chain(Some(0..0)).map(reply).collect();
        assert_eq!(play.act(&format!("case{at}")), expected, "{test}");
    }
}

#[test]
fn taking_many_things_from_a_list_keeps_the_order_and_repeats_of_the_rest() {
    let things: String =
        (0..12).map(|at| format!("  thing p{at} is {}\n", if at % 6 == 0 { "fixed" } else { "edible" })).collect();
    let source =
        format!("\nroom hall\n{things}instead wait: say joined([p6, p1, p0, p11, p6] - every edible, \" \")\n");
    assert_eq!(Play::new(&source).act("wait"), "p6 p0 p6");
}

#[test]
fn prose_of_one_choice_keeps_the_words_around_it() {
    let source = r#"
room hall
function size(n: number) gives text = "a {if n > 2}big{else if n > 1}middling{end} one"
function call() gives text = "<{cycle}tick{or}tock{or}{end}>"
instead wait: say joined(["{size(n)}{call()}" for n in 1 to 4], " ")
"#;
    assert_eq!(Play::new(source).act("wait"), "a  one<tick> a middling one<tock> a big one<> a big one<tick>");
}

#[test]
fn a_way_to_the_next_room_goes_round_whatever_shuts_it() {
    let source = r#"
var is_flooded = false
room hall
  north to yard when not is_flooded
  east to shed
  west to yard through gate
  up to yard
room shed
  northwest to yard
room yard
thing gate is door, locked
instead wait
  let before = route_between(hall, yard)
  now is_flooded = true
  say "{before}; {route_between(hall, yard)}; {route_between(hall, shed)}"
"#;
    assert_eq!(Play::new(source).act("wait"), "north; up; east");
}

#[test]
fn a_refusal_abandons_only_the_loops_lists_and_prose_of_its_own_action() {
    let source = r#"
room hall
function spoilt() gives text
  for n in [7, 8]: refuse
  return ""
before jump: say ["in {spoilt()}" for n in 1 to 2]
function tried(n: number) gives number = 0 if try jump else n
instead wait: say "{[tried(n) for n in [1, 2, 3]]}."
"#;
    assert_eq!(Play::new(source).act("wait"), "1, 2, and 3.");
}

#[test]
fn a_list_that_was_only_looked_at_is_still_changed_where_it_lies() {
    for look in
        ["count(big) > 0", "last_of(big) > 0", "any n in big where n = 1", "has_one(big)", "item_at(big, 1) = 1"]
    {
        let source = format!(
            "\nroom hall\nvar big = [1]\ncondition has_one(all: list of number) = any n in all where n = 1\n\
             function add(n: number): now big += n\n\
             instead wait\n  for round in 1 to 30000\n    if {look}: add(2)\n  say count(big)\n"
        );
        assert_eq!(Play::new(&source).act("wait"), "30001", "{look}");
    }
}

#[test]
fn a_function_may_have_very_many_locals() {
    let lets: String = (1..200).map(|at| format!("  let v{at} = v{} + [{at}]\n", at - 1)).collect();
    assert_eq!(
        Play::new(&format!("\nroom hall\ninstead wait\n  let v0 = [0]\n{lets}  say sum(v199)\n")).act("wait"),
        "19900"
    );
}
