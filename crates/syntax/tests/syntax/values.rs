//! How values and types are grouped, where a word could be a name or the language's own.

use prithee_syntax::tree::{Argument, Attempt, Each, Expr, ExprKind, Item, Part, Statement, TypeKind, TypeName};
use prithee_syntax::{parse, parse_type};

fn group(head: &str, parts: impl IntoIterator<Item = String>) -> String {
    format!("({head}{})", parts.into_iter().map(|part| format!(" {part}")).collect::<String>())
}

fn each(each: &Each) -> String {
    let clauses = [("where", &each.filter), (if each.is_descending { "down" } else { "up" }, &each.order)];
    let clauses = clauses.into_iter().filter_map(|(word, value)| Some(format!("{word} {}", sketch(value.as_ref()?))));
    group(each.name.text, [sketch(&each.source)].into_iter().chain(clauses))
}

fn attempt(head: &str, attempt: &Attempt) -> String {
    let parts = [&attempt.action].into_iter().chain(&attempt.arguments).map(sketch);
    let actor = attempt.actor.iter().map(|actor| format!("by {}", sketch(actor)));
    group(head, parts.chain(actor).chain(attempt.is_quiet.then(|| "quietly".into())))
}

fn sketch(value: &Expr) -> String {
    let argument = |it: &Argument| it.label.map(|it| format!("{}:", it.text)).unwrap_or_default() + &sketch(&it.value);
    match &value.kind {
        ExprKind::Number(number) => number.to_string(),
        ExprKind::Decimal(text) => format!("d{text}"),
        ExprKind::Amount(text) => format!("<{text}>"),
        ExprKind::Name(name) => name.text.into(),
        ExprKind::List(items) => group("list", items.iter().map(sketch)),
        ExprKind::Map(entries) => group("map", entries.iter().flatten().map(sketch)),
        ExprKind::Range(ends, step) => group("to", ends.iter().chain(step.as_deref()).map(sketch)),
        ExprKind::Property(owner, name) => format!("{}.{}", sketch(owner), name.text),
        ExprKind::Index(both) => group("at", both.iter().map(sketch)),
        ExprKind::Call(name, arguments) => group(name.text, arguments.iter().map(argument)),
        ExprKind::Apply(callee, arguments) => group(&sketch(callee), arguments.iter().map(argument)),
        ExprKind::Between(name, both) => group(name.text, both.iter().map(sketch)),
        ExprKind::Is(owner, name) => group("is", [sketch(owner), name.text.into()]),
        ExprKind::Not(inner) => group("not", [sketch(inner)]),
        ExprKind::Negative(inner) => group("-", [sketch(inner)]),
        ExprKind::Binary(operator, both) => group(&format!("{operator:?}"), both.iter().map(sketch)),
        ExprKind::Choose(all) => group("if", all.iter().map(sketch)),
        ExprKind::Every(name) => group("every", [name.text.into()]),
        ExprKind::Quantified(quantifier, inner) => format!("{quantifier:?}{}", each(inner)),
        ExprKind::Gathered(value, inner) => group("for", [sketch(value), each(inner)]),
        ExprKind::Try(inner) => attempt("try", inner),
        ExprKind::Action(inner) => attempt("action", inner),
        ExprKind::Prose(parts) => match &parts[0].kind {
            Part::Value(form, value) => group(form.as_ref().map_or("print", |it| it.text), [sketch(value)]),
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    }
}

/// Each line is a statement, `=>`, and its sketch.
fn check(cases: &str) {
    for (line, wanted) in cases.lines().map(|case| case.trim().split_once(" => ").unwrap()) {
        let source = format!("on start: {line}");
        let module = parse(&source);
        assert_eq!(module.errors, [], "{line}");
        let Item::Rule(rule) = &module.items[0].kind else { panic!("{module:?}") };
        let found = match &rule.body[0].kind {
            Statement::Say(_, value) | Statement::Run(value) => sketch(value),
            Statement::If(branches) => sketch(branches[0].0.as_ref().unwrap()),
            Statement::Move(one, other) | Statement::Assign(one, _, other) => {
                format!("{}; {}", sketch(one), sketch(other))
            }
            Statement::For(inner, _) => each(inner),
            Statement::Try(inner) => attempt("try", inner),
            other => panic!("{other:?}"),
        };
        assert_eq!(found, wanted, "{line}");
    }
}

#[test]
fn an_amount_takes_only_the_words_that_nothing_else_could() {
    check(
        "say [-5, 0.10, -2.50, - 2.5, 2kg, 2.5kg] => (list -5 d0.10 d-2.50 (- d2.5) 2kg <2.5kg>)
        say [$1.50, -$5, £2k, 3 €, 20°, 20 °C, 50%, -2 kg] => (list <$1.50> (- <$5>) <£2k> <3 €> <20°> <20 °C> <50%> (- <2 kg>))
        say [9:30, 9:30 pm, 9:30pm] => (list <9:30> <9:30 pm> <9:30pm>)
        say [9: 30, 1:2, 100:20] => (map 9 30 1 2 100 20)
        if now > 9:30: win => (Greater now <9:30>)
        say 5 ft 11 in + 1 hour 30 minutes - 5' 11 => (Subtract (Add <5 ft 11 in> <1 hour 30 minutes>) <5' 11>)
        say 11 in in xs or 11 in xs => (Or (In <11 in> xs) (In 11 xs))
        say 3 in -1 to 5 => (In 3 (to -1 5))
        say 3 in - 1 in => (Subtract <3 in> <1 in>)
        say 3 divides n and 3 divides (n) => (And (divides 3 n) (divides 3 n))
        say 3 divides every coin => (divides 3 (every coin))
        say 3 kg outweighs n => (outweighs <3 kg> n)
        say 2 not in xs or 2 kg not in xs => (Or (not (In 2 xs)) (not (In <2 kg> xs)))
        say 50% if a else 7 mod 2 => (if <50%> a (Modulo 7 2))
        say [2 kg for x in xs where x > 1 g order by 3 g descending] => (for <2 kg> (x xs where (Greater x <1 g>) down <3 g>))
        try pay 2 cents quietly => (try pay <2 cents> quietly)
        try pay $2, 5 by bob => (try pay <$2> 5 by bob)
        \"{2 kg}\" => (print <2 kg>)
        \"{a 3}\" => (a 3)
        \"{words $3}\" => (words <$3>)",
    );
}

#[test]
fn to_and_by_make_a_range_unless_the_statement_needs_them() {
    check(
        "say n in 1 to m + 1 by -2 and b => (And (In n (to 1 (Add m 1) -2)) b)
        for i in -1 to 5 where i > 2: win => (i (to -1 5) where (Greater i 2))
        move a to b => a; b
        move first c in box where c is lit to bag => First(c box where (is c lit)); bag
        move pick(1 to 3) to xs[1 to 2] => (pick (to 1 3)); (at xs (to 1 2))
        try take first c in box order by c.size by bob => (try take First(c box up c.size) by bob)",
    );
}

#[test]
fn a_bracket_indexes_or_calls_only_what_it_touches() {
    check(
        "now fares[castle].price = a.b(x, sum: 1)[2] => (at fares castle).price; (at (a.b x sum:1) 2)
        butler.greet(cook) => (butler.greet cook)
        plans[1](bob) => ((at plans 1) bob)
        try give [a] => (try give (list a))
        try take(lamp) => (try take lamp)
        try plans[1] by bob => (try (at plans 1) by bob)
        if try (pick(plans)) quietly: win => (try (pick plans) quietly)
        \"{words[1]}\" => (print (at words 1))
        \"{the[cat, dog]}\" => (the (list cat dog))
        say [:] + weather::rain => (Add (map) weather::rain)",
    );
}

#[test]
fn the_words_of_selections_and_actions_are_still_names() {
    check(
        "say first c in every coin order by -c.worth descending => First(c (every coin) down (- c.worth))
        \"{the first c in xs}\" => (the First(c xs))
        say [c is lit for c in xs] => (for (is c lit) (c xs))
        say [action wave for c in xs] => (for (action wave) (c xs))
        say [action put a, b, action wave, action take c by bob,] => (list (action put a b) (action wave) (action take c by bob))
        say plan = action drop nut or b => (Or (Equal plan (action drop nut)) b)
        say action is lit and action in first => (And (is action lit) (In action first))
        try take action quietly => (try take action quietly)
        try take order by bob => (try take order by bob)
        try order by bob => (try order by bob)
        say first knows descending and a for b and a order b => (And (And (knows first descending) (for a b)) (order a b))",
    );
}

#[test]
fn types_nest() {
    fn sketch(ty: &TypeName) -> String {
        match &ty.kind {
            TypeKind::Named(name) => name.text.into(),
            TypeKind::List(item) => group("list", [sketch(item)]),
            TypeKind::Map(both) => group("map", both.iter().map(sketch)),
            TypeKind::Row(table) => group("row", [table.text.into()]),
            TypeKind::Function(takes, gives) => group("function", takes.iter().chain(gives.as_deref()).map(sketch)),
        }
    }
    let ty = parse_type("map of list of row to function(row of fares, map) gives list of function");
    assert_eq!(sketch(&ty), "(map (list row) (function (row fares) map (list function)))");
}
