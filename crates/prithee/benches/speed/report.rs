//! The table that the benchmark prints.

pub enum Goal {
    None,
    AtLeast(f64),
    AtMost(f64),
}

pub fn heading() {
    println!("{:<62} {:>10} {:<8} Goal", "Measure", "Figure", "");
}

pub fn row(measure: &str, figure: f64, unit: &str, goal: Goal) {
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    let goal = match goal {
        Goal::None => String::new(),
        Goal::AtLeast(least) => format!("at least {least}: {}", verdict(figure >= least)),
        Goal::AtMost(most) => format!("at most {most}: {}", verdict(figure <= most)),
    };
    let decimals = if figure < 100.0 { 2 } else { 0 };
    println!("{}", format!("{measure:<62} {figure:>10.decimals$} {unit:<8} {goal}").trim_end());
}
