use serde_json::json;

use super::*;

/// A folder with one of the right solutions in it, changed by replacing some of its text.
fn solution(name: &str, changes: &[(&str, &str)]) -> Folder {
    let mut source = std::fs::read_to_string(project(&format!("tests/solutions/{name}"))).unwrap();
    for (from, to) in changes {
        assert!(source.contains(from), "{from}");
        source = source.replace(from, to);
    }
    let folder = Folder::new();
    folder.write(name, source);
    folder
}

impl Folder {
    /// Runs `check`, and sees that it leaves no temporary folder.
    fn check(&self, arguments: &str) -> Ran {
        let ran = self.shell(&format!("keypar check {arguments}"));
        assert_eq!(std::fs::read_dir(self.path("tmp")).unwrap().count(), 0);
        ran
    }
}

/// Each solution has some of the habits of real ones, and is saved as Korean Notepad would save it.
fn right_solutions_pass(program: &str, extension: &str) {
    if lacks(program) {
        return;
    }
    for kind in ["cards", "treasure", "rank"] {
        let name = format!("{kind}.{extension}");
        let folder = solution(&name, &[("\n", "\r\n")]);
        let source = encoding_rs::EUC_KR.encode(&folder.read(&name)).0.into_owned();
        folder.write(&name, &source);
        let ran = folder.check(&format!("{kind} {name} --cases 40 --timeout 100 --json")).ends(0);
        assert_eq!((&ran.json()["verdict"], &ran.json()["cases"]), (&json!("passed"), &json!(40)));
        assert_eq!(ran.stderr.contains("standard header"), name == "rank.cpp");
        assert_eq!(std::fs::read(folder.path(&name)).unwrap(), source);
    }
}

#[test]
fn right_python_passes() {
    right_solutions_pass("python3", "py");
}

#[test]
fn right_cpp_passes() {
    right_solutions_pass("c++", "cpp");
}

#[test]
fn right_java_passes() {
    right_solutions_pass("javac", "java");
}

#[test]
fn right_javascript_passes() {
    right_solutions_pass("node", "js");
}

/// The input with any one part removed, in each way that leaves it inside the judge's limits.
fn without_one_part(puzzles: &[Value]) -> Vec<Vec<Value>> {
    let without = |items: &[Value]| {
        (0..items.len())
            .map(|gone| [&items[..gone], &items[gone + 1..]].concat())
            .filter(|rest| !rest.is_empty())
            .collect::<Vec<_>>()
    };
    let with = |key: &str, value: Value| {
        let mut puzzle = puzzles[0].clone();
        puzzle[key] = value;
        vec![puzzle]
    };
    let mut smaller = without(puzzles);
    for key in ["info", "query"] {
        smaller.extend(
            puzzles[0][key]
                .as_array()
                .into_iter()
                .flat_map(|list| without(list))
                .map(|list| with(key, list.into())),
        );
    }
    if let Ok(rows) = serde_json::from_value::<[[u8; 4]; 4]>(puzzles[0]["board"].clone()) {
        let boards = (1..=6).map(|gone| rows.map(|row| row.map(|face| if face == gone { 0 } else { face })));
        smaller.extend(
            boards
                .filter(|&board| board != rows && board != [[0; 4]; 4])
                .map(|board| with("board", json!(board))),
        );
    }
    smaller
}

/// With the default settings the mistake is found. The case is legal, really fails, and has nothing to spare.
fn is_caught(name: &str, changes: &[(&str, &str)], verdict: &str) -> Value {
    let (folder, kind) = (solution(name, changes), name.split('.').next().unwrap());
    let report = folder.check(&format!("{kind} {name} --json --save case.json")).ends(1).json();
    assert_eq!((&report["verdict"], &report["unsteady"]), (&json!(verdict), &json!(false)), "{changes:?}");
    folder.run(&["solve", "case.json"]).ends(0);
    assert_eq!(folder.check(&format!("{kind} {name} --on case.json")).ends(1).stderr, "");
    let smaller = without_one_part(report["puzzles"].as_array().unwrap());
    let lines = |puzzles: &[Value]| puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>();
    // Treasure cases would be run as one input, so each is a file of its own.
    for input in if kind == "treasure" { smaller } else { vec![smaller.concat()] }
        .iter()
        .filter(|input| !input.is_empty())
    {
        folder.write("smaller.jsonl", lines(input));
        folder.check(&format!("{kind} {name} --on smaller.jsonl")).ends(0);
    }
    report
}

#[test]
fn card_mistakes_are_caught() {
    if lacks("c++") {
        return;
    }
    for mistake in [
        "NEARER",
        "NEARER_BOTH_ON_TIE",
        "CHEAPER",
        "CHEAPER_BOTH_ON_TIE",
        "FACES_FROM_ONE",
        "FLIPS_START",
        "SKIPS_JUMP",
    ] {
        let report = is_caught("cards.cpp", &[("MISTAKE = NONE", &format!("MISTAKE = {mistake}"))], "wrong");
        // Among the fixed cases, so that a slow language meets it too.
        assert!(report["cases"].as_u64().unwrap() <= 26, "{mistake}: {report}");
        assert_ne!(report["got"][0], report["puzzles"][0]["expect"]);
    }
}

#[test]
fn rank_mistakes_are_caught() {
    if lacks("python3") {
        return;
    }
    is_caught("rank.py", &[("bisect_left", "bisect_right")], "wrong");
    let empty = is_caught("rank.py", &[("buckets[tuple(words)]", "dict(buckets)[tuple(words)]")], "crashed");
    assert!(
        empty["stderr"].as_str().unwrap().contains("File \"rank.py\", line 16") && empty["got"].is_null()
    );
    is_caught(
        "rank.py",
        &[("len(scores) - first", "len(scores) - scores.index(scores[first]) if scores else 0")],
        "crashed",
    );
}

#[test]
fn a_scan_runs_out_of_time_at_the_largest_size() {
    if lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let fits = "int(a[4]) >= int(q[4]) and all(w in ('-', x) for w, x in zip(q[:4], a))";
    let lists = "    rows = [line.split() for line in info]\n    query = [line.replace(' and', '').split() for line in query]";
    folder.write(
        "scan.py",
        format!("def solution(info, query):\n{lists}\n    return [sum({fits} for a in rows) for q in query]"),
    );
    folder
        .check("rank scan.py --cases 12 --timeout 4")
        .ends(1)
        .prints("Timeout on case 10:")
        .prints("49992 more")
        .prints("not the judge's");
}

#[test]
fn treasure_mistakes_are_caught() {
    if lacks("python3") {
        return;
    }
    let once = is_caught(
        "treasure.py",
        &[("n, k = map(int, input().split())", "n, k = map(int, input().split()) if case == 1 else (n, k)")],
        "crashed",
    );
    assert_eq!(once["puzzles"].as_array().unwrap().len(), 2);
    let repeats = is_caught("treasure.py", &[("set(numbers)", "numbers")], "wrong");
    assert_eq!(repeats["puzzles"][0]["digits"].as_str().unwrap().len(), 8);
    is_caught("treasure.py", &[("range(side)", "range(side - 1)")], "crashed");
}

#[test]
fn a_call_at_top_level_that_spoils_ours_is_a_true_failure() {
    if !lacks("python3") {
        solution("cards.py", &[("if __name__ == \"__main__\":\n    ", "")])
            .check("cards cards.py")
            .ends(1)
            .prints("Line 32");
    }
}

#[test]
fn a_program_that_opens_a_file_is_told_so() {
    if ["python3", "c++", "javac"].into_iter().any(lacks) {
        return;
    }
    solution("treasure.py", &[("# import", "import")])
        .check("treasure treasure.py")
        .refuses("opens input.txt");
    solution("treasure.py", &[("# import", "import")])
        .check("treasure -- python3 treasure.py")
        .refuses("opens input.txt");
    solution("treasure.py", &[("# import", "import"), ("input.txt", "../in.txt")])
        .check("treasure treasure.py")
        .refuses("opens ../in.txt");
    solution("treasure.cpp", &[("// freopen", "freopen")])
        .check("treasure treasure.cpp --timeout 2")
        .refuses("opens input.txt");
    solution("treasure.java", &[("// System", "System")])
        .check("treasure treasure.java")
        .refuses("opens res/sample_input.txt");
}

#[test]
fn what_cannot_run_is_status_2_with_the_cause() {
    let folder = Folder::new();
    folder.write("a.rb", "");
    folder.write("a.py", "def solution(): pass");
    folder.check("cards absent.py --json").refuses("absent.py: cannot be read");
    folder.check("cards a.rb").refuses("-- COMMAND");
    folder.check("cards -- ./absent").refuses("cannot run `./absent`");
    folder.check("cards a.py --save a.rb").refuses("never overwrites");
    folder.check(&format!("rank a.py --on {EXAMPLE}")).refuses("holds a cards puzzle");
    folder.shell(&format!("PATH=. '{KEYPAR}' check cards a.py")).refuses("cannot run `python3`");
    for (program, name, mention) in [
        ("python3", "b.py", "# solution"),
        ("node", "b.js", "// solution"),
        ("javac", "b.java", "// solution"),
        ("c++", "b.cc", ""),
    ] {
        if !lacks(program) {
            folder.write(name, mention);
            folder.check(&format!("cards {name}")).refuses("has no `solution(board, r, c)`");
            folder.write(name, "solution(( =");
            folder.check(&format!("cards {name}")).refuses(&format!("{name} does not compile"));
        }
    }
}

#[test]
fn a_command_in_any_language_is_checked_in_the_users_folder() {
    let folder = Folder::new();
    folder.write("mine.sh", "echo debugging; keypar solve");
    for kind in ["cards", "treasure", "rank"] {
        folder
            .check(&format!("{kind} --cases 30 --timeout 100 -- sh mine.sh"))
            .ends(0)
            .prints("30 cases agreed");
    }
    folder.check(&format!("cards --on {EXAMPLE} -- sh mine.sh")).ends(0).prints("debugging");
    folder.check("cards -- echo soon").ends(1).prints("could not be read: `soon`");
    folder
        .check("cards -- sh -c 'keypar solve; echo oops >&2; exit 3'")
        .ends(1)
        .prints("Crashed on case 1")
        .prints("oops");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_unsteady() {
    let folder = Folder::new();
    folder.write(
        "flaky.sh",
        format!("if mkdir '{}'; then echo 1; else keypar solve; fi", folder.path("once").display()),
    );
    folder.check("cards -- sh flaky.sh").ends(1).prints("unsteady");
}

/// A command that starts a child of its own, notes both process ids, and then does this.
fn runaway(then: &str) -> Folder {
    let folder = Folder::new();
    folder.write("run.sh", format!("sleep 600 &\necho $! $$ >> '{}'\n{then}", folder.path("ids").display()));
    folder
}

fn nothing_is_left(folder: &Folder) {
    let is_zombie = |id: &str| {
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains(") Z "))
    };
    assert!(!folder.read("ids").is_empty());
    for id in folder.read("ids").split_whitespace() {
        assert!(is_zombie(id) || !signal(id.parse().unwrap(), "0"), "{id} is still running");
    }
    assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn an_endless_loop_and_endless_output_leave_nothing_behind() {
    for endless in ["while :; do :; done", "exec yes"] {
        let folder = runaway(endless);
        assert_eq!(
            folder.check("cards --timeout 1 --json -- sh run.sh").ends(1).json()["verdict"],
            "timeout"
        );
        nothing_is_left(&folder);
    }
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder = runaway("kill -s INT $PPID; wait");
    assert_eq!(
        folder.run(&["check", "cards", "--timeout", "600", "--", "sh", "run.sh"]).ends(130).stdout,
        ""
    );
    nothing_is_left(&folder);
}
