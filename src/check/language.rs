//! The languages that a FILE can be in. Each is one row here and one driver in `drivers/`.
//!
//! A driver reads the case on standard input, in the form that a COMMAND gets. It calls `solution`, and
//! writes the result to the file that `KEYPAR_ANSWER` names, where no printing of the user's can spoil it.
//! If there is nothing to call, it writes `no solution` there. For treasure it only runs the program.

use std::path::Path;

pub(super) const NO_SOLUTION: &str = "no solution";

/// In the commands, `{dir}` stands for the folder that holds the files, and `{kind}` for the kind.
pub(super) struct Language {
    pub extensions: &'static [&'static str],
    /// The name that the user's source is copied to, and what is done to it on the way.
    pub source: &'static str,
    pub adapt: fn(&str) -> String,
    /// Names and contents.
    pub files: &'static [(&'static str, &'static str)],
    pub build: &'static [&'static str],
    /// Arguments that supply standard headers, each tried in turn if the build fails.
    pub retries: &'static [&'static [&'static str]],
    pub run: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
}

pub(super) const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["py"],
        source: "solution.py",
        adapt: str::to_owned,
        files: &[("keypar_driver.py", include_str!("drivers/driver.py"))],
        build: &["python3", "{dir}/keypar_driver.py", "compile"],
        retries: &[],
        run: &["python3", "{dir}/keypar_driver.py", "{kind}"],
        environment: &[("PYTHONIOENCODING", "utf-8")],
    },
    Language {
        extensions: &["cpp", "cc"],
        source: "solution.cpp",
        adapt: str::to_owned,
        files: &[
            ("keypar_driver.cpp", include_str!("drivers/driver.cpp")),
            ("include/keypar_usual.h", include_str!("drivers/usual.h")),
            ("include/bits/stdc++.h", include_str!("drivers/stdc++.h")),
        ],
        build: &[
            "c++",
            "-O2",
            "-std=c++17",
            "-w",
            "-fpermissive",
            "-idirafter",
            "include",
            "-DKEYPAR_{kind}",
            "keypar_driver.cpp",
            "-o",
            "solution",
        ],
        retries: &[&["-include", "keypar_usual.h"], &["-include", "bits/stdc++.h"]],
        run: &["{dir}/solution"],
        environment: &[],
    },
    Language {
        extensions: &["java"],
        source: "Solution.java",
        adapt: without_top_level_public,
        files: &[("KeyparDriver.java", include_str!("drivers/KeyparDriver.java"))],
        build: &[
            "javac",
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-cp",
            ".",
            "-d",
            "classes",
            "Solution.java",
            "KeyparDriver.java",
        ],
        retries: &[],
        run: &[
            "java",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-cp",
            "{dir}/classes",
            "KeyparDriver",
            "{kind}",
            "{dir}/classes",
        ],
        // Class and package names in Korean become file names.
        environment: &[("LC_ALL", "C.UTF-8")],
    },
    Language {
        extensions: &["js"],
        source: "solution.cjs",
        adapt: str::to_owned,
        files: &[("keypar_driver.cjs", include_str!("drivers/driver.js"))],
        build: &["node", "--check", "{dir}/solution.cjs"],
        retries: &[],
        run: &["node", "{dir}/keypar_driver.cjs", "{kind}"],
        environment: &[],
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// Blanks `public` on top-level Java classes, so that they may have any name. Lines and columns stay put.
fn without_top_level_public(source: &str) -> String {
    let mut adapted = String::with_capacity(source.len());
    let (mut rest, mut depth) = (source, 0);
    while let Some(first) = rest.chars().next() {
        let through =
            |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
        let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        let length = match first {
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => {
                let mut escaped = false;
                let closes = |c: char| {
                    let plain = !escaped;
                    escaped = plain && c == '\\';
                    plain && c == first
                };
                rest[1..].find(closes).map_or(rest.len(), |at| at + 2)
            }
            _ if in_name(first) => rest.find(|c| !in_name(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        depth += i32::from(token == "{") - i32::from(token == "}");
        adapted += if token == "public" && depth == 0 { "      " } else { token };
        rest = after;
    }
    adapted
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_top_level_classes_lose_public() {
        let source = r#"/* { */ public class A { char c = '{'; String s = "\"{"; public int f; } // {
public class B {}"#;
        let adapted = source.replace("public class", "       class");
        assert_eq!(super::without_top_level_public(source), adapted);
    }
}
